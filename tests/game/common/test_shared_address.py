"""Other people at the same address cannot lock anyone out, and secrets stay hard to guess."""

import re

import pytest
from django.contrib.auth.models import User

from game.common import limits
from tests.game.clubs.support import home, hosting
from tests.support import Person, read

pytestmark = pytest.mark.usefixtures("clock")


def resume(person, club, code):
    return person.post(f"{home(club)}resume/", {"code": code})


def log_in(person, username, password):
    person.get("/admin/login/")
    return person.post("/admin/login/", {"username": username, "password": password}).status_code


@pytest.mark.slow
def test_a_school_joins_at_once_and_guesses_every_fifteen_seconds(ann, daily, settings):
    settings.LIMIT_SCALE = 0.1  # So that 100 pupils stand for 1,000.
    club = ann.start_club()
    for number in range(100):
        pupil = Person()
        pupil.join(club, f"Pupil {number}")
        for turn, word in enumerate(["about", "store", "moist", "built"], start=1):
            assert pupil.guess(daily, word, turn).status_code == 303


def test_wrong_sign_in_links_do_not_lock_out_a_right_one(ann, bob, settings):
    link = ann.sign_in_link()
    settings.LIMIT_SCALE = 0.1
    assert [Person().get("/signin/wrong/").status_code for _ in range(16)][-2:] == [404, 429]
    assert [bob.get(link).status_code, bob.post(link).status_code] == [200, 303]


def test_empty_downloads_do_not_lock_out_real_ones(ann, settings):
    club = ann.start_club("crane")
    settings.LIMIT_SCALE = 0.1
    assert [Person().get("/settings/data.json").status_code for _ in range(21)][-2:] == [200, 429]
    paths = [hosting(club, "results.csv"), "/settings/data.json", "/settings/data.json"]
    assert [ann.get(path).status_code for path in paths] == [200, 200, 429]


def test_right_codes_are_not_counted_and_past_the_limit_look_like_wrong_ones(ann, settings):
    club = ann.start_club("crane")
    code = Person().join(club, "Bob").code
    settings.LIMIT_SCALE = 0.05
    assert {resume(Person(), club, code).status_code for _ in range(10)} == {303}
    assert {resume(Person(), club, "zzzzzz").status_code for _ in range(6)} == {422}
    right, wrong = (resume(Person(), club, tried) for tried in (code, "zzzzzz"))
    assert right.status_code == wrong.status_code == 429
    assert re.sub(r"\d", "", read(right)) == re.sub(r"\d", "", read(wrong))


def test_a_right_code_is_refused_if_wrong_ones_overtook_it(rf, settings):
    settings.LIMIT_SCALE = 0.001
    with pytest.raises(limits.TooFast), limits.CLUB_CODES.counting_failures(rf.post("/")):
        limits.CLUB_CODES.count(rf.post("/"))


@pytest.fixture
def known(english):
    """A browser in which Edith has signed in and out, at an address that has run out of tries."""
    for name in ("edith", "boss"):
        User.objects.create_user(name, password="right", is_staff=True)
    browser = Person()
    assert log_in(browser, "edith", "right") == 302
    browser.post("/admin/logout/")
    assert [log_in(Person(), "edith", "wrong") for _ in range(40)][-2:] == [200, 429]
    return browser


def test_a_browser_that_has_signed_in_to_the_admin_still_can(known):
    assert log_in(Person(), "edith", "right") == 429
    assert log_in(known, "edith", "right") == 302


def test_a_known_browser_has_ten_tries_at_its_own_user_alone(known):
    assert log_in(known, "boss", "right") == 429
    assert [log_in(known, "edith", "wrong") for _ in range(11)] == [200] * 10 + [429]


def test_a_new_password_forgets_the_known_browsers(known):
    edith = User.objects.get(username="edith")
    edith.set_password("newer")
    edith.save()
    assert log_in(known, "edith", "newer") == 429
