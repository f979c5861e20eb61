from datetime import UTC, date, datetime, timedelta

import feedparser
import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.models import Play, SiteBranding
from puzzles.models import Series, Word
from puzzles.schedule import dailies
from tests.admin.support import Editor
from tests.game.daily.zones import AUCKLAND, PAGO_PAGO
from tests.support import SIX_MISSES, Person, make_daily, make_language, make_series, soup

pytestmark = pytest.mark.usefixtures("clock")
ENDS = ["feed.atom", "today.json"]


def feed(code="en"):
    parsed = feedparser.parse(Client().get(f"/daily/{code}/feed.atom").content)
    assert (parsed.bozo, parsed.version) == (False, "atom10")
    return parsed


def facts(code="en"):
    return Client().get(f"/daily/{code}/today.json").json()


def published(code="en"):
    """The words in the feed, the first of which must be the one in the JSON."""
    answers = [each.summary for each in feed(code).entries if each.id.endswith("#answer")]
    words = [each.partition("<strong>")[2].partition("<")[0] for each in answers]
    assert (facts(code)["latest"] or {}).get("word") == next(iter(words), None)
    return words


def at(day, hour=0, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


def test_both_give_today_and_the_latest_word_with_its_meaning_and_solve_rate(english, daily):
    old, _yesterday = make_daily(english, "apple", 2), make_daily(english, "abbey", 1)
    Word.objects.filter(text="apple").update(definition="a <b>fruit</b>\x01\ufffe & a tree")
    SiteBranding(pk=1, name="Fish & <Chips>").save()
    for guesses in (["apple"], ["about", "apple"], SIX_MISSES, ["about"]):
        Person().play(old, *guesses)
    assert facts() == {
        "name": "Fish & <Chips> · English",
        "number": 101,
        "date": "2027-03-10",
        "link": "http://testserver/daily/en/2027-03-10/",
        "length": 5,
        "next_date": "2027-03-11",
        "latest": {
            "number": 99,
            "date": "2027-03-08",
            "link": "http://testserver/daily/en/2027-03-08/",
            "word": "apple",
            "meaning": "a <b>fruit</b> & a tree",
            "finished": 3,
            "solve_rate": 67,
        },
        "notices": "http://testserver/about/",
    }
    parsed = feed()
    today, word, *earlier = parsed.entries
    assert parsed.feed.title == "Fish & <Chips> · English"
    assert (today.title, today.link) == ("Daily 101 · 10 Mar", facts()["link"])
    assert "Can you find the 5-letter word in 6 guesses?" in today.summary
    assert (word.title, word.updated) == ("The answer to Daily 99", "2027-03-10T00:00:00+00:00")
    assert "a &lt;b&gt;fruit&lt;/b&gt; &amp; a tree" in word.summary
    assert "Solved in 67% of finished games." in word.summary
    assert len({each.id for each in parsed.entries}) == len(earlier) + 2 == 8
    for end in ENDS:
        text = Client().get(f"/daily/en/{end}").text
        assert "crane" not in text
        assert "abbey" not in text


def test_a_word_waits_until_the_next_day_has_ended_in_the_sites_zone(clock, daily, settings):
    settings.TIME_ZONE = "America/New_York"
    clock.move_to(at(12, 4, 59))
    assert (published(), facts()["date"]) == ([], "2027-03-11")
    assert Client().get("/daily/en/today.json")["Cache-Control"] == "public, max-age=60"
    clock.move_to(at(12, 5))
    assert published() == ["crane"]


def test_with_own_midnights_it_waits_for_the_far_west(clock, own_midnight, daily):
    clock.move_to(at(12, 11, 59))
    assert published() == []
    clock.move_to(at(12, 12))
    assert published() == ["crane"]
    assert feed().entries[0].updated == "2027-03-12T12:00:00+00:00"


def test_no_change_of_zone_lets_a_game_count_once_its_word_is_out(clock, own_midnight, daily, ann):
    ann.choose(time_zone=PAGO_PAGO)
    ann.play(daily, "about")
    clock.move_to(at(11, 12))
    ann.choose(time_zone=AUCKLAND)
    ann.choose(time_zone=PAGO_PAGO)
    clock.move_to(at(12, 12))
    assert published() == ["crane"]
    ann.play(daily, "crane")
    assert not Play.objects.get().counts


def test_a_languages_feed_writes_nothing(english):
    with CaptureQueriesContext(connection) as queries:
        assert (published(), facts()["length"]) == ([], 5)
    assert {each["sql"].split()[0] for each in queries} == {"SELECT"}


@pytest.mark.parametrize("is_in_order", [True, False])
def test_a_series_gives_todays_length_before_anyone_has_come(english, ann, is_in_order):
    series = make_series(english, days_ago=5, is_in_order=is_in_order)
    length = facts("birds")["length"]
    ann.get("/daily/birds/")
    latest = series.puzzles.latest("date")
    assert (latest.date, latest.length) == (timezone.localdate(), length)
    assert f"{length}-letter" in feed("birds").entries[0].summary


def test_a_series_that_has_lost_its_answers_still_has_a_feed(english):
    make_series(english, [])
    assert (published("birds"), facts("birds")["length"]) == ([], None)


def test_the_solve_rate_reads_no_play(english, ann):
    ann.play(make_daily(english, "apple", 2), "apple")
    facts()
    with CaptureQueriesContext(connection) as queries:
        assert facts()["latest"]["solve_rate"] == 100
    assert not [each for each in queries if "game_play" in each["sql"]]


@pytest.mark.parametrize("end", ENDS)
def test_every_reader_gets_one_reply_that_can_be_cached(clock, daily, ann, end):
    ann.play(daily, "crane")
    ann.choose(locale="de", time_zone=AUCKLAND)
    path = f"/daily/en/{end}"
    plain, known = Client().get(path), ann.get(path, headers={"Accept-Language": "fr"})
    assert plain.content == known.content
    again = ann.get(path, headers={"If-None-Match": plain["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    for response in (plain, known, again):
        assert response["Cache-Control"] == "public, max-age=300"
        assert response.get("Vary", "Accept-Encoding") == "Accept-Encoding"
        assert not response.cookies
    clock.shift(timedelta(days=1))
    assert ann.get(path, headers={"If-None-Match": plain["ETag"]}).status_code == 200
    assert ann.post(path).status_code == 405


def test_a_feed_speaks_its_words_language(english):
    make_series(make_language("es", "Español", "ñ"), ["ñandú"])
    assert feed("birds").feed.language == "es"
    assert "5 letras" in feed("birds").entries[0].summary


def test_only_a_daily_that_is_on_has_them_and_its_pages_name_them(english, ann):
    make_series(english, days_off=[2])
    for page, code in [("/", "en"), ("/daily/birds/", "birds")]:
        named = [each["href"] for each in soup(ann.get(page)).select("head [rel=alternate]")]
        assert named == [f"/daily/{code}/{end}" for end in ENDS]
    assert not soup(ann.board(ann.create())).select("[rel=alternate]")
    Series.objects.filter(code="birds").update(is_enabled=False)
    assert {ann.get(f"/daily/{c}/{end}").status_code for c in ("birds", "x") for end in ENDS} == {
        404
    }


@pytest.mark.parametrize("entry", ["language", "series"])
def test_an_editor_switches_publishing_off(english, entry):
    language = english if entry == "language" else make_series(english, days_ago=5)
    make_daily(language, "robin", 2)
    assert published(language.code)[0] == "robin"
    Editor().form(f"/admin/puzzles/{entry}/{language.pk}/change/").send(withholds_words="on")
    assert published(language.code) == []
    assert facts(language.code)["number"]


def test_a_word_that_is_set_again_or_has_been_blocked_is_withheld(english, daily):
    for days_ago, word in enumerate(["crane", "smurf", "apple"], start=2):
        make_daily(english, word, days_ago)
    assert published() == ["apple"]


def test_a_series_has_days_off_phrases_and_its_own_meanings(clock, english):
    series = make_series(english, days_ago=2, days_off=[2, 3])
    series.words.filter(text="barnowl").update(definition="a pale hunter")
    dailies.daily_for(series, date(2027, 3, 9))
    today = facts("birds")
    assert (today["number"], today["length"], today["next_date"]) == (None, None, "2027-03-12")
    assert "7-letter phrase" in next(e for e in feed("birds").entries if "2 · " in e.title).summary
    clock.move_to(at(12))
    today, latest = facts("birds"), facts("birds")["latest"]
    assert (today["number"], today["length"]) == (3, len("wren"))
    assert (latest["word"], latest["meaning"]) == ("barn owl", "a pale hunter")
    assert (latest["number"], latest["solve_rate"]) == (2, None)


def test_a_feed_with_no_entry_yet_is_still_whole_and_steady(clock, english):
    make_series(english, days_off=[2])
    assert feed("birds").entries == []
    tag = Client().get("/daily/birds/feed.atom")["ETag"]
    clock.shift(timedelta(seconds=5))
    assert Client().get("/daily/birds/feed.atom")["ETag"] == tag


@pytest.mark.parametrize("is_in_order", [True, False])
@pytest.mark.parametrize("size", [2, 8])
def test_a_short_list_never_publishes_a_word_that_has_come_round(clock, english, size, is_in_order):
    birds = ["robin", "wren", "egret", "avocet", "heron", "swift", "dunlin", "rook"][:size]
    series, counts = make_series(english, birds, is_in_order=is_in_order), []
    for _ in range(12):
        today = timezone.localdate()
        dailies.daily_for(series, today)
        in_play = series.puzzles.filter(date__gte=today - timedelta(days=1))
        words = published("birds")
        assert not {each.answer for each in in_play} & set(words)
        counts.append(len(words))
        clock.shift(timedelta(days=1))
    # No gap in the feed points to the word that is back.
    assert set(counts[7:]) == {0 if size == 2 else 6 if is_in_order else 3}
