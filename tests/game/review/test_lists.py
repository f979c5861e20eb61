from contextlib import contextmanager

import pytest
from django.core.cache import cache

from game.models import Opening
from game.review import vocabulary
from game.review.solver import Solver
from game.review.vocabulary import solver_for
from puzzles.models import Word
from tests.game.review.support import RHYMES, words
from tests.support import add_words, make_language


@pytest.fixture
def searches(monkeypatch):
    """One entry for each search for an opening."""
    made, find_opening = [], Solver.find_opening
    monkeypatch.setattr(Solver, "find_opening", lambda s: made.append(s) or find_opening(s))
    return made


def test_the_opening_is_found_once_for_the_same_words(english, searches):
    _, opening = solver_for(english, 5)
    cache.clear()  # As in another worker, or after a restart.
    assert solver_for(english, 5)[1] == opening
    assert len(searches) == 1


def test_a_worker_that_waited_for_anothers_search_takes_its_opening(english, searches, monkeypatch):
    solver_for(english, 5)
    found = Opening.objects.values().get()
    Opening.objects.all().delete()

    @contextmanager
    def found_meanwhile():
        Opening.objects.create(**found | {"word": "other"})
        yield

    monkeypatch.setattr(vocabulary._OPENING_SEARCH, "wait", found_meanwhile)
    assert (solver_for(english, 5)[1], len(searches)) == ("other", 1)


def test_a_revised_solver_replaces_the_stored_opening(english, searches, monkeypatch):
    solver_for(english, 5)
    monkeypatch.setattr(vocabulary, "REVISION", vocabulary.REVISION + 1)
    solver_for(english, 5)
    assert (len(searches), Opening.objects.count()) == (2, 1)


@pytest.mark.parametrize(
    ("word", "change"),
    [
        ("about", {"list": "guesses"}),
        ("about", {"text": "abort"}),
        ("moist", {"list": "blocked"}),
        ("smurf", {"list": "answers"}),
    ],
)
def test_any_change_to_the_words_is_noticed_without_being_told(english, searches, word, change):
    solver_for(english, 5)
    Word.objects.filter(text=word).update(**change)
    solver_for(english, 5)
    assert len(searches) == 2


def test_a_blocked_word_is_no_longer_suggested(db):
    language = make_language("xx", "Rhyming", "", answers=RHYMES, guesses="blimp")
    assert solver_for(language, 5)[1] == "blimp"
    language.words.filter(text="blimp").update(list="blocked")
    solver, opening = solver_for(language, 5)
    assert "blimp" not in (opening, solver.suggest(solver.answers))


@pytest.mark.parametrize(("probe", "is_used"), [("bumps", True), ("humps", False)])
def test_an_unpleasant_word_is_not_suggested_even_as_a_plural(english, probe, is_used):
    add_words(english, answers=RHYMES, guesses=probe)
    english.words.filter(length=5).exclude(text__in=[*RHYMES.split(), probe]).delete()
    solver, _ = solver_for(english, 5)
    assert (solver.suggest(words(RHYMES)) == probe) is is_used


def test_reads_only_some_of_a_vast_list_of_guesses(english, monkeypatch):
    monkeypatch.setattr(vocabulary, "MAX_VOCABULARY", 4)
    assert 0 < vocabulary._others_to_suggest(english, 5).count() <= 4


def test_refuses_a_vast_list_of_answers(english, monkeypatch):
    monkeypatch.setattr(vocabulary, "MAX_ANSWERS", 9)
    with pytest.raises(vocabulary.Unsolvable, match="over 9 answers of 5 letters"):
        solver_for(english, 5)


@pytest.mark.parametrize(("code", "suggested"), [("en-nz", "bumps"), ("xx", "bmpuz")])
def test_in_english_the_plural_of_an_answer_is_a_familiar_word(db, code, suggested):
    language = make_language(code, "Rhyming", "", answers=RHYMES, guesses="bmpuz bumps")
    solver, _ = solver_for(language, 5)
    assert solver.suggest(words("batch hatch match patch")) == suggested
