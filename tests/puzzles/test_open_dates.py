from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest

from puzzles.models import Word
from puzzles.schedule import dailies
from tests.support import make_daily


def test_with_one_midnight_only_the_sites_date_is_open(clock, english, settings):
    assert dailies.open_dates() == [date(2027, 3, 10)]
    settings.TIME_ZONE = "Pacific/Auckland"
    assert dailies.open_dates() == [date(2027, 3, 11)]


@pytest.mark.parametrize(("hour", "minute"), [(0, 0), (9, 59), (10, 0), (11, 59), (12, 0)])
def test_the_open_dates_are_those_of_all_zones(clock, own_midnight, hour, minute):
    clock.move_to(now := datetime(2027, 3, 10, hour, minute, tzinfo=UTC))
    everywhere = {now.astimezone(ZoneInfo(name)).date() for name in available_timezones()}
    assert dailies.open_dates() == sorted(everywhere)


def test_a_withdrawn_word_leaves_a_date_that_is_open_somewhere(clock, english, own_midnight):
    in_the_east, unopened = make_daily(english, "apple", -1), make_daily(english, "abbey", -2)
    Word.objects.filter(text__in=["apple", "abbey"]).delete()
    dailies.replace_withdrawn_answers(english)
    assert dailies.daily_for(english, in_the_east.date).answer != "apple"
    assert dailies.daily_for(english, unopened.date).answer != "abbey"
