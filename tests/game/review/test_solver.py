from statistics import fmean

import pytest
from hypothesis import given

from game.play.rules import Clues, hard_mode_objection
from game.review import solver as solving
from game.review.patterns import as_words
from game.review.solver import Solver
from game.review.vocabulary import forms_of_answers
from puzzles.alphabet import Alphabet
from tests.game.review.support import RHYMES, shipped, word_lists, words


@pytest.mark.slow
def test_solves_every_shipped_five_letter_answer_within_six_with_familiar_words():
    solver = Solver(shipped("answers", 5), shipped("guesses", 5), forms_of_answers("en", 5))
    games = list(solver.games(solver.answers, solver.find_opening()))
    assert sorted(game[-1] for game in games) == solver.answers.tolist()
    assert max(map(len, games)) <= 6
    assert fmean(map(len, games)) <= 3.3641  # Greedy entropy's mean.
    played = {word for game in games for word in game}
    assert played - set(solver.answers.tolist()) <= forms_of_answers("en", 5)


def test_prefers_a_possible_answer_to_an_equally_good_word():
    solver = Solver(words("about batch catch moist"), words("abbot"))
    assert solver.suggest(words("batch catch moist")) == "batch"


def test_prefers_a_common_word_to_an_equally_good_rare_one():
    pool = words(RHYMES)
    assert Solver(words(f"{RHYMES} plumb"), words("blimp")).suggest(pool) == "plumb"
    assert Solver(words(f"{RHYMES} blimp"), words("plumb")).suggest(pool) == "blimp"


def test_takes_a_rare_word_that_is_clearly_better():
    assert Solver(words(f"{RHYMES} about"), words("blimp")).suggest(words(RHYMES)) == "blimp"


def test_gives_up_that_word_in_hard_mode():
    solver = Solver(words(RHYMES), words("blimp"))
    assert solver.suggest(words(RHYMES), Clues.after(["watch"], "match")) in RHYMES.split()


def test_with_two_guesses_left_it_takes_the_best_chance_and_then_the_most_familiar_word():
    pool = words("shake shale shave")
    solver = Solver(words("lucky shake shale shave"), words("milky"))
    assert solver.suggest(pool) == "shake"
    assert solver.suggest_with_two_left(pool) == "lucky"
    assert solver.suggest_with_two_left(pool[:2]) == "shake"
    assert solver.suggest_with_two_left(pool, Clues.after(["shade"], "shake")) == "shake"


@given(word_lists(letters="abc", max_size=25))
def test_every_game_in_hard_mode_is_legal_and_won(texts):
    listed = as_words(texts, len(texts[0]))
    solver = Solver(listed[::2], listed[1::2])
    games = list(solver.games(solver.answers, solver.find_opening(), hard_mode=True))
    assert sorted(game[-1] for game in games) == sorted(texts[::2])
    for game in games:
        for turn, guess in enumerate(game):
            clues = Clues.after(game[:turn], game[-1])
            assert hard_mode_objection(guess, clues, Alphabet("abc")) is None


def test_large_lists_are_sampled_to_a_bounded_table(monkeypatch):
    monkeypatch.setattr(solving, "MAX_VOCABULARY", 400)
    monkeypatch.setattr(solving, "MAX_CELLS", 20_000)
    cells, costs_of = [], solving.costs_of

    def counting(guesses, pool):
        cells.append(len(guesses) * len(pool))
        return costs_of(guesses, pool)

    monkeypatch.setattr(solving, "costs_of", counting)
    solver = Solver(shipped("answers", 5), shipped("guesses", 5))
    games = solver.games(solver.answers, solver.find_opening())
    assert sorted(game[-1] for game in games) == solver.answers.tolist()
    assert max(cells) <= 20_000


@pytest.mark.parametrize("suggest", [Solver.suggest, Solver.suggest_with_two_left])
def test_a_rare_word_that_is_only_a_little_better_is_passed_over(suggest):
    pool = words("bill dill fill gill hill kill mill pill sill till will")
    rare, familiar = "dhfg", "bump"  # They pick out four of the eleven, and three.
    assert suggest(Solver(pool, words(f"{familiar} {rare}"), {familiar, rare}), pool) == rare
    assert suggest(Solver(pool, words(f"{familiar} {rare}"), {familiar}), pool) == familiar
