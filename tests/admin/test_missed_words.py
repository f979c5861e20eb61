import pytest

from puzzles import missed
from puzzles.models import MissedWord, Word
from tests.admin.support import list_of, texts
from tests.support import add_words

PAGE = "/admin/puzzles/missedword/"


@pytest.fixture
def zingy(english):
    for word in ("blorp", "zingy", "zingy"):
        missed.record(english, word)
    return f"{PAGE}{MissedWord.objects.get(text='zingy').pk}/"


def waiting(page):
    return texts(page, ".decisions th a")


def test_one_click_allows_a_word(editor, zingy, daily, ann):
    assert waiting(editor.get(PAGE)) == ["zingy", "blorp"]
    assert waiting(editor.send(f"{zingy}allow/")) == ["blorp"]
    assert ann.guess(daily, "zingy").status_code == 303
    assert Word.objects.get(text="zingy").is_edited
    assert editor.send(f"{zingy}allow/").status_code == 200


def test_a_refused_guess_is_counted(editor, daily, ann):
    for word in ("zingy", "ZINGY", "smurf", "toolong"):
        assert ann.guess(daily, word).status_code == 422
    assert texts(editor.get(PAGE), ".decisions tbody tr") == ["zingy English 2× Allow Dismiss"]


def test_a_dismissed_word_does_not_come_back(editor, english, zingy):
    editor.send(f"{zingy}dismiss/")
    missed.record(english, "zingy")
    assert (waiting(editor.get(PAGE)), list_of("zingy")) == (["blorp"], None)


def test_a_word_that_was_dismissed_by_mistake_can_still_be_allowed(editor, zingy):
    editor.send(f"{zingy}dismiss/")
    dismissed = editor.get(f"{PAGE}?dismissed")
    assert texts(dismissed, ".decisions tbody tr") == ["zingy English 2× Allow"]
    editor.send(f"{zingy}allow/")
    assert (waiting(editor.get(f"{PAGE}?dismissed")), list_of("zingy")) == ([], "guesses")


def test_allowing_from_a_stale_page_does_not_unblock(editor, english, zingy):
    add_words(english, blocked="zingy")
    editor.send(f"{zingy}allow/")
    assert list_of("zingy") == "blocked"
