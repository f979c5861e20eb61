"""Which daily a visitor gets at an address that names none, and what a board says of its word."""

from datetime import timedelta

import pytest
from django.utils import translation

from puzzles.models import Language, Puzzle
from tests.support import (
    SCRIPT,
    Person,
    make_custom,
    make_daily,
    make_language,
    make_series,
    outcome,
    read,
    soup,
)


@pytest.fixture
def spanish_daily(clock, daily):
    spanish = make_language("es", "Español", "ñ", answers="perro", guesses="gatos")
    return make_daily(spanish, "perro")


def speaking(header):
    return Person(headers={"Accept-Language": header})


def daily_at(person, path="/"):
    action = soup(person.get(path)).select_one("#guess-form")["action"]
    return Puzzle.objects.get(pk=action.split("/")[-2]).edition.code


def link(response, selector):
    return soup(response).select_one(selector)["href"]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("es", "es"),
        ("es-MX,en;q=0.5", "es"),
        ("en-US,es;q=0.9", "en"),
        ("de,es;q=0.5", "es"),
        ("es;q=0", "en"),
        ("de", "en"),
        ("", "en"),
        ("pt-PT", "pt-br"),
    ],
)
def test_a_new_browser_gets_the_daily_in_its_language(spanish_daily, header, expected):
    make_language("pt-br", "Português", "ç", answers="pedra")
    assert daily_at(speaking(header)) == expected


def test_the_interface_setting_comes_before_the_browser(spanish_daily):
    person = speaking("en")
    person.choose(locale="es")
    assert daily_at(person) == "es"


def test_the_daily_played_last_comes_first(clock, daily, spanish_daily):
    person = speaking("es")
    person.play(daily, "trace")
    assert daily_at(person) == "en"
    clock.shift(timedelta(minutes=1))
    person.play(spanish_daily, "gatos")
    assert daily_at(person) == "es"
    clock.shift(timedelta(minutes=1))
    person.play(make_custom(daily.language, "apple"), "apple")
    person.get("/daily/en/")
    assert daily_at(person) == "es"


def test_it_follows_the_player_to_another_browser(spanish_daily, ann, bob):
    ann.play(spanish_daily, "gatos")
    bob.sign_in_as(ann)
    assert daily_at(bob) == "es"


def test_a_daily_that_was_switched_off_is_passed_over(spanish_daily):
    person = speaking("es")
    person.play(spanish_daily, "gatos")
    Language.objects.filter(code="es").update(is_enabled=False)
    assert daily_at(person) == "en"


def test_every_page_follows_a_win_in_spanish(clock, spanish_daily, ann):
    ending = ann.play(spanish_daily, "perro")
    assert outcome(ann.get(link(ending, ".wordmark"))) == "won"
    assert ann.stats()["played"] == 1
    for path in ("/create/", "/clubs/new/", "/race/new/", "/practice/", "/archive/"):
        assert soup(ann.get(path)).select_one(
            "[name=language] [value=es][selected], [name=language][value=es], "
            ".tabs [lang=es][aria-current]"
        ), path
    assert soup(ann.get("/help/")).select_one("[data-row] .row")["lang"] == "es"
    assert ann.form("/stats/brought/")[0] == "/stats/brought/?language=es"
    clock.shift(timedelta(days=1))
    assert daily_at(ann) == "es"


def test_links_from_the_default_daily_stay_with_it(spanish_daily, daily):
    person = speaking("es")
    assert daily_at(person, "/daily/en/") == "en"
    stats = link(person.get("/daily/en/"), "header a[href^='/stats/']")
    assert stats == "/stats/?language=en"
    assert link(person.get(stats), "main a[href^='/daily/']") == "/daily/en/"
    assert person.guess(daily, "trace").url == "/daily/en/"


def test_a_site_with_one_daily_keeps_its_short_addresses(daily, ann):
    assert link(ann.get("/"), "header a[href^='/stats/']") == "/stats/"
    assert ann.guess(daily, "trace").url == "/"


def test_a_series_is_never_chosen_for_its_language(spanish_daily, english):
    Language.objects.filter(code="es").update(is_enabled=False)
    make_series(spanish_daily.language)
    assert daily_at(speaking("es")) == "en"


def test_a_site_whose_default_is_a_series_keeps_it(spanish_daily, english):
    Language.objects.update(is_default=False)
    make_series(english, is_default=True)
    person = speaking("es")
    assert daily_at(person) == daily_at(speaking("en")) == "birds"
    person.play(spanish_daily, "gatos")
    assert daily_at(person) == "birds"


def test_a_frame_follows_and_its_new_tabs_keep_the_language(settings, spanish_daily):
    settings.EMBED_ORIGINS = ["https://school.example"]
    assert daily_at(speaking("es"), "/embed/") == "es"
    person = speaking("en")
    person.send(person.form("/embed/daily/es/"), guess="gatos")
    assert daily_at(person, "/embed/") == "es"
    assert link(person.get("/embed/"), ".wordmark") == "/daily/es/"


@pytest.mark.parametrize("path", ["/daily/en/today.json", "/daily/en/feed.atom"])
def test_feeds_are_the_same_for_every_reader(spanish_daily, path):
    person = speaking("es")
    person.play(spanish_daily, "gatos")
    assert person.get(path).content == Person().get(path).content


def test_a_board_says_when_its_word_is_in_another_language(english, daily):
    person = speaking("es")
    with translation.override("es"):
        expected = translation.gettext("English")
    for path in ("/", f"/p/{make_custom(english, 'apple').pk}/"):
        page = person.get(path)
        assert expected in read(page, "#word-language")
        assert "word-language" in soup(page).select_one("#guess")["aria-describedby"].split()
    assert expected in read(person.guess(daily, "trace", headers=SCRIPT), "#word-language")


def test_a_board_in_the_language_of_its_page_says_nothing(spanish_daily):
    for header in ("es-MX", "en-US", ""):
        assert not soup(speaking(header).get("/")).select("#word-language")


def test_a_language_that_django_does_not_know_is_given_its_own_name(ann):
    make_language("mi", "Māori", "ā", answers="aroha")
    assert read(ann.get("/daily/mi/"), "#word-language") == "This word is in Māori."
