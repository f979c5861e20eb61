"""The solver alone, on the shipped five-letter lists."""

from statistics import fmean
from time import perf_counter

import numpy as np

from game.review.patterns import Guesses, pattern_of
from game.review.solver import Solver, spread
from game.review.vocabulary import forms_of_answers
from puzzles.scorer import score
from tests.game.review.support import shipped

ANSWERS = shipped("answers", 5)
OTHERS = shipped("guesses", 5)


def table_speed():
    guesses, answers = spread(OTHERS, 500), ANSWERS.tolist()
    began = perf_counter()
    plain = [[score(guess, answer) for answer in answers] for guess in guesses.tolist()]
    between = perf_counter()
    table = np.concatenate(list(Guesses.of(guesses).chunks(ANSWERS)))
    slow, quick = between - began, perf_counter() - between
    if table.tolist() != [list(map(pattern_of, row)) for row in plain]:
        raise SystemExit("The two tables differ.")
    detail = f"{table.size:,} patterns: {quick * 1000:.1f} ms against {slow * 1000:,.0f} ms"
    yield "Patterns ÷ plain scorer", f"{slow / quick:.0f} ×", "≥ 50 ×", slow / quick >= 50, detail


class GreedyEntropy(Solver):
    """Always the word whose marks tell the most, and of equals a possible answer."""

    everything = Guesses.of(np.concatenate([ANSWERS, OTHERS]))

    def suggest(self, pool, hard_mode_clues=None):
        if len(pool) <= 2:
            return str(pool[0])
        sizes = np.arange(len(pool) + 1)
        weights = sizes * np.log2(np.maximum(sizes, 1))
        doubt = np.concatenate([weights[_sizes(t)].sum(1) for t in self.everything.chunks(pool)])
        best = self.everything.words[doubt <= doubt.min() + 1e-9]
        return str(best[np.isin(best, pool).argmax()])

    def find_opening(self):
        return self.suggest(self.answers)


def _sizes(table):
    cells = table + 243 * np.arange(len(table))[:, None]
    return np.bincount(cells.ravel(), minlength=243 * len(table)).reshape(-1, 243)


def _play_all(kind):
    solver = kind(ANSWERS, OTHERS, forms_of_answers("en", 5))
    opening = solver.find_opening()
    needed = [len(game) for game in solver.games(ANSWERS, opening)]
    return opening.upper(), fmean(needed), max(needed)


def quality():
    opening, mean, worst = _play_all(Solver)
    its_opening, its_mean, its_worst = _play_all(GreedyEntropy)
    detail = f"opens {opening}; the target is greedy entropy’s, from {its_opening}"
    yield "Mean guesses", f"{mean:.4f}", f"≤ {its_mean:.4f}", mean <= its_mean, detail
    yield "Most guesses", str(worst), "≤ 6", worst <= 6, f"greedy entropy: {its_worst}"
