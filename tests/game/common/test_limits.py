import threading

import pytest
from django.core.cache import caches
from django.test import RequestFactory

from game.common import limits
from game.models import Club
from tests.support import SIX_MISSES, Person, read, soup
from wordle_site.operations import counters

pytestmark = pytest.mark.usefixtures("clock")


@pytest.mark.slow
def test_a_class_behind_one_address_is_never_limited(daily):
    for _ in range(35):
        pupil = Person()
        for turn, word in enumerate(SIX_MISSES, start=1):
            assert pupil.guess(daily, "zzzzz", turn).status_code == 422
            assert pupil.guess(daily, word, turn).status_code == 303
        pupil.create()


def test_a_limited_guess_says_when_to_retry_and_loses_nothing(ann, bob, daily, settings, clock):
    settings.LIMIT_SCALE = 0.05
    statuses = [ann.guess(daily, "zzzzz", turn=1).status_code for _ in range(3)]
    response = ann.guess(daily, "trace", turn=1)
    assert [*statuses, response.status_code] == [422, 422, 422, 429]
    assert f"Try again in {response['Retry-After']} seconds" in read(response, "#status")
    assert soup(response).select_one("#guess")["value"] == "trace"
    assert bob.guess(daily, "trace").status_code == 303
    clock.shift(int(response["Retry-After"]))
    assert ann.guess(daily, "trace", turn=1).status_code == 303


@pytest.mark.parametrize(
    ("method", "path", "data", "allowed"),
    [
        ("post", "/create/", {"answer": "crane"}, 4),
        ("post", "/clubs/new/", {"name": "Us"}, 4),
        ("post", "/practice/", {}, 14),
        ("get", "/p/0123456789abcdef/", {}, 3),
        ("get", "/signin/wrong/", {}, 3),
    ],
)
def test_a_script_that_drops_its_cookies_is_limited(english, settings, method, path, data, allowed):
    settings.LIMIT_SCALE = 0.02
    statuses = [getattr(Person(), method)(path, data).status_code for _ in range(allowed + 1)]
    assert statuses.index(429) == allowed


def test_a_limited_form_keeps_what_was_typed(ann, settings):
    settings.LIMIT_SCALE = 0.03
    puzzle = ann.create()
    response = ann.post("/create/", {"answer": "apple", "hint": "fruit"})
    assert (response.status_code, "Retry-After" in response) == (429, True)
    assert soup(response).select_one("[name=hint]")["value"] == "fruit"
    response = ann.post(f"/p/{puzzle.pk}/report/", {"reason": "Rude"})
    assert response.status_code == 429
    assert soup(response).select_one("form [name=reason]")["value"] == "Rude"


@pytest.fixture
def store_outage(monkeypatch):
    """Call it to break the store. It returns the threads that have tried the store since."""
    monkeypatch.setattr(counters, "RETRY_SECONDS", 0.01)
    askers = []

    def fail(*arguments):
        askers.append(threading.current_thread())
        raise OSError("down")

    def begin(operations=("add", "get", "incr")):
        for operation in operations:
            breaking.setattr(type(caches["counter_store"]), operation, fail)
        return askers

    with monkeypatch.context() as breaking:
        yield begin
    for thread in threading.enumerate():
        if thread.name == "counters":
            thread.join()


@pytest.mark.parametrize("failing", [("add", "get", "incr"), ("incr",)])
def test_limits_hold_while_the_counter_store_is_down(ann, daily, settings, store_outage, failing):
    settings.LIMIT_SCALE = 0.05
    ann.guess(daily, "zzzzz", turn=1)
    store_outage(failing)
    statuses = [ann.guess(daily, "zzzzz", turn=1).status_code for _ in range(4)]
    assert statuses == [422, 422, 422, 429]


def test_only_one_request_waits_for_a_counter_store_that_is_down(ann, daily, store_outage, caplog):
    askers = store_outage()
    ann.play(daily, "trace", "moist")
    assert askers.count(threading.current_thread()) == 1
    assert caplog.text.count("counters are unavailable") == 1


def test_creating_joining_and_the_admins_login_need_no_counter_store(
    ann, bob, admin_user, store_outage
):
    store_outage()
    assert ann.post("/clubs/new/", {"name": "Us"}).status_code == 303
    assert bob.post(f"/c/{Club.objects.get().link_id}/", {"nickname": "Bob"}).status_code == 303
    login = {"username": "admin", "password": "password"}
    assert ann.post("/admin/login/", login).status_code == 302


@pytest.mark.parametrize(
    ("address", "bucket"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8::1:2:3:4", "2001:db8::/64"),
        ("", "unknown"),
    ],
)
def test_addresses_are_bucketed(address, bucket):
    assert limits.address_bucket(RequestFactory().get("/", REMOTE_ADDR=address)) == bucket
