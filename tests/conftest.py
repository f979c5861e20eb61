import gc
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.core.cache import caches
from django.utils import timezone
from hypothesis import settings as hypothesis_settings

from game.branding import cache_branding
from game.common import locales
from puzzles.models import SiteOptions
from tests.support import Person, add_words, make_daily, make_english

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

ANSWERS = "crane apple abbey erase abide about store reach trace speed lamp bird garden planet"
GUESSES = "alley arena eerie bobby spelt raise tease adopt built moist cafes cat dog abbreviation"
# A harmless stand-in for the words that a real site blocks.
BLOCKED = "smurf frak"
# These tests start a browser or a server, so `make test` runs only those that are marked `smoke`.
SLOW_FOLDERS = [Path(__file__).parent / name for name in ("browser", "system")]
SLOW = (
    "slow: left to `make test-all`, as it starts a browser or a server, migrates the database, "
    "sweeps the whole site or its word data, or simulates a crowd"
)


def pytest_configure(config):
    config.addinivalue_line("markers", "smoke: a browser or server test that `make test` runs")
    config.addinivalue_line("markers", SLOW)


def pytest_itemcollected(item):
    if any(map(item.path.is_relative_to, SLOW_FOLDERS)) and not item.get_closest_marker("smoke"):
        item.add_marker("slow")


def pytest_collection_finish():
    """Collect garbage less often. Tests make a great deal, and can spare the memory."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _fresh_caches(monkeypatch):
    # Or the number of queries would depend on how long a test took.
    monkeypatch.setattr(locales, "DAILY_TAGS_SECONDS", None)
    cache_branding(None)
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def clock(time_machine):
    """Stops time at noon on Wednesday 10 March 2027. Ask for it before `english`."""
    time_machine.move_to(datetime(2027, 3, 10, 12, tzinfo=UTC), tick=False)
    return time_machine


@pytest.fixture
def english(db):
    """English with small lists, switched on for the last 100 days, on a site with one midnight."""
    SiteOptions(own_midnight=False).save()
    language = make_english()
    language.first_day = timezone.localdate() - timedelta(days=100)
    language.save()
    add_words(language, answers=ANSWERS, guesses=GUESSES, blocked=BLOCKED)
    return language


@pytest.fixture
def own_midnight(english):
    """Players may choose their zone. At `clock`'s noon, 10 and 11 March are both open."""
    SiteOptions(own_midnight=True).save()


@pytest.fixture
def daily(english):
    """Today's puzzle, whose answer is CRANE."""
    return make_daily(english, "crane")


@pytest.fixture
def ann(english):
    return Person()


@pytest.fixture
def bob(english):
    return Person()
