import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.models import Word
from tests.admin.support import LISTS, notices, texts
from tests.support import add_words, make_daily, make_language


def test_each_list_shows_its_own_words(editor):
    assert editor.listed("blocked") == ["frak", "smurf"]
    assert "crane" in editor.listed("answers")
    assert "crane" not in editor.listed("guesses")


def test_search_forgives_spelling_and_puts_the_word_itself_first(editor, english):
    add_words(english, guesses="bobcat")
    assert editor.listed("guesses", "?q=+CÁT") == ["cat", "bobcat"]
    assert editor.listed("guesses", "?q=c4t") == []


def test_a_long_search_is_told_the_limit(editor):
    page = editor.get("/admin/puzzles/answer/?q=" + "a" * 151)
    assert "at most 150 characters" in notices(page)


def test_search_says_when_the_word_is_on_another_list(editor):
    page = editor.get(LISTS["answers"] + "?q=smurf")
    assert texts(page, "[data-elsewhere]") == ["smurf (English) is on the list Blocked."]


def test_filters_narrow_a_list(editor, english):
    spanish = make_language("es", "Español", "ñ", answers="sueño apple")
    make_daily(english, "apple", days_ago=3)
    Word.objects.filter(text="planet").update(is_shipped=True)
    assert editor.listed("answers", "?language=es") == ["apple", "sueño"]
    assert editor.listed("answers", "?length=4") == ["bird", "lamp"]
    assert editor.listed("answers", "?origin=shipped") == ["planet"]
    assert editor.listed("answers", "?origin=added&length=6") == ["garden"]
    assert editor.listed("answers", "?used=yes") == ["apple"]
    assert editor.listed("answers", f"?used=no&language={spanish.code}") == ["apple", "sueño"]


@pytest.mark.parametrize("query", ["?length=five", "?language=xx", "?used=perhaps"])
def test_a_mistyped_filter_matches_nothing(editor, query):
    assert editor.listed("answers", query) == []


def test_a_word_shows_when_it_was_last_a_daily(editor, english):
    make_daily(english, "apple", days_ago=40)
    last = make_daily(english, "apple", days_ago=3)
    (shown,) = texts(editor.get(LISTS["answers"] + "?q=apple"), ".field-last_daily")
    assert f" {last.date.day}, " in shown or shown.startswith(f"{last.date.day} ")


@pytest.mark.parametrize(
    "query", ["", "?used=yes", "?used=no", "?o=4", "?o=-4", "?q=crane", "?_facets=True"]
)
def test_a_list_looks_the_same_whatever_is_scheduled(editor, english, query):
    make_daily(english, "about", days_ago=1)
    before = texts(editor.get(LISTS["answers"] + query), "main")
    make_daily(english, "crane")
    make_daily(english, "apple", days_ago=-1)
    assert texts(editor.get(LISTS["answers"] + query), "main") == before


def test_the_address_cannot_ask_about_puzzles(editor, daily):
    assert editor.get(LISTS["answers"] + "?language__puzzles__answer=crane").status_code == 400


def test_a_longer_page_makes_no_more_queries(editor):
    with CaptureQueriesContext(connection) as short:
        editor.get(LISTS["blocked"])
    count = len(short)
    with CaptureQueriesContext(connection) as longer:
        editor.get(LISTS["guesses"])
    assert len(longer) == count


def test_the_answers_list_warns_when_it_runs_short(editor):
    assert "9 days left before words repeat" in notices(editor.get(LISTS["answers"]))
