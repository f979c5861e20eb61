"""Answers as people write them."""

import pytest

from game.common.text import gives_away
from puzzles.alphabet import Alphabet
from puzzles.spelling import spell
from tests.support import read


@pytest.mark.parametrize(
    ("typed", "answer", "spelling"),
    [
        ("Happy  Birthday", "happybirthday", "Happy Birthday"),
        ("Happy birthday", "happybirthday", "Happy birthday"),
        ("L’École", "lecole", "L’École"),
        ("grand-mère", "grandmere", "grand-mère"),
        ("the quick brown ox", "thequickbrownox", "the quick brown ox"),
        ("CAFÉS", "cafes", "CAFÉS"),
        ("crane", "crane", ""),
    ],
)
def test_a_spelling_is_stored_and_a_phrase_needs_no_dictionary(ann, typed, answer, spelling):
    puzzle = ann.create(typed)
    assert (puzzle.answer, puzzle.spelling) == (answer, spelling)


def test_a_word_typed_in_capitals_takes_the_lists_spelling(ann, english):
    english.words.filter(text="cafes").update(spelling="cafés")
    assert ann.create("CAFES").spelling == "cafés"
    assert ann.create("cafès").spelling == "cafès"


@pytest.mark.parametrize("typed", ["big smurf", "l'smurf", "smu rf", "a fr-ak b", "f r a k"])
def test_a_blocked_word_is_refused_in_a_part_and_across_gaps(ann, typed):
    response = ann.post("/create/", {"answer": typed, "any_letters": "on"})
    assert "not allowed" in read(response, "#id_answer_error")


@pytest.mark.parametrize("typed", ["half rake", "smurfit road", "it's murf"])
def test_a_fragment_inside_innocent_words_is_not(ann, typed):
    assert ann.create(typed).spelling == typed


@pytest.mark.parametrize(
    ("hint", "answer", "expected"),
    [
        ("Say Happy Birthday!", "happy birthday", True),
        ("#happybirthday", "happy birthday", True),
        ("Birthdays make you happy", "happy birthday", True),
        ("Sung on a birthday", "happy birthday", False),
        ("Un chien", "le chien", True),
        ("Le meilleur ami", "le chien", False),
        ("Une ÉCOLE", "l'école", True),
        ("Off to town", "go to", False),
    ],
)
def test_a_hint_gives_a_phrase_away_by_all_its_main_words(hint, answer, expected):
    alphabet = Alphabet("abcdefghijklmnopqrstuvwxyz")
    assert gives_away(hint, spell(alphabet, answer), alphabet) is expected
