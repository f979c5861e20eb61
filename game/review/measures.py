"""Measure a guess: its cost, its skill and its luck.

A guess sorts the pool of possible answers into groups that give the same marks. Its cost is the
number of guesses that are expected to follow it, and a larger group needs more of them. Costs are
whole thousandths of a guess, totalled over the pool, so that equally good guesses tie exactly.
"""

import numpy as np
from numpy.typing import NDArray

from game.review.patterns import Guesses, Patterns, Words, length_of, patterns_of, winning_pattern

Costs = NDArray[np.int64]

ONE_GUESS = 1000
GUESSES_PER_DOUBLING = 0.12


def group_costs(sizes: NDArray[np.intp]) -> Costs:
    """Estimate the guesses that it takes to find every word in a group of each size.

    The word that is tried first takes one guess. Each other word takes two, or more in a large
    group.
    """
    crowding = GUESSES_PER_DOUBLING * sizes * np.log2(np.maximum(sizes / 2, 1))
    return np.rint(ONE_GUESS * (np.maximum(2 * sizes - 1, 0) + crowding)).astype(np.int64)


def costs_of(guesses: Guesses, pool: Words) -> Costs:
    by_size = group_costs(np.arange(len(pool) + 1))
    win = winning_pattern(length_of(pool))
    total = _total_by_counting if len(pool) > win // 4 else _total_by_sorting
    return np.concatenate([total(table, by_size, win) for table in guesses.chunks(pool)])


def cost_played_out(guess: str, pool: Words) -> int:
    """Work out a guess's cost by looking one turn further ahead than `costs_of` does."""
    patterns = patterns_of(guess, pool)
    sizes = np.bincount(patterns)[: winning_pattern(len(guess))]
    # The cost of a group of one or two words is exact already.
    cost = group_costs(sizes[(sizes > 0) & (sizes <= 2)]).sum()
    for pattern in np.flatnonzero(sizes > 2):
        group = pool[patterns == pattern]
        cost += ONE_GUESS * len(group) + costs_of(Guesses.of(group), group).min()
    return int(cost)


def _total_by_counting(table: Patterns, by_size: Costs, win: int) -> Costs:
    bins = len(table) * (win + 1)
    cells = table + np.arange(0, bins, win + 1)[:, None]
    sizes = np.bincount(cells.ravel(), minlength=bins).reshape(len(table), win + 1)
    return by_size.take(sizes[:, :win]).sum(axis=1)


def _total_by_sorting(table: Patterns, by_size: Costs, win: int) -> Costs:
    """Return the same costs as `_total_by_counting`, but faster when few patterns occur."""
    ordered = np.sort(table.astype(np.int32), axis=1)
    begins_group = np.ones(table.shape, bool)
    begins_group[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    starts = np.flatnonzero(begins_group)
    costs = by_size.take(np.diff(starts, append=table.size))
    first_groups = np.searchsorted(starts, np.arange(0, table.size, table.shape[1]))
    return np.add.reduceat(costs, first_groups) - ONE_GUESS * (ordered[:, -1] == win)


def chances_of(guesses: Guesses, pool: Words) -> NDArray[np.int64]:
    """Count the answers that can be found within two turns, starting with each guess.

    The second turn can find one answer in each group, so this is the number of groups.
    """
    ordered = (np.sort(table.astype(np.int32), axis=1) for table in guesses.chunks(pool))
    return np.concatenate([1 + (rows[:, 1:] != rows[:, :-1]).sum(axis=1) for rows in ordered])


def skill(guess: str, best: str, pool: Words, *, is_last: bool = False) -> int:
    """Rate the guesses that `guess` is expected to save, as a percentage of what `best` saves.

    On the puzzle's last turn, only the chance of winning matters.
    """
    if is_last:
        return 100 if guess in pool else 0
    saved, most = _saving(guess, pool), _saving(best, pool)
    return 100 if saved >= most else min(99, round(100 * saved / most))


def skill_with_two_left(guess: str, best: str, pool: Words) -> int:
    """Rate the chance of winning within two guesses, as a percentage of the chance with `best`."""
    chance, most = (len(np.unique(patterns_of(word, pool))) for word in (guess, best))
    if chance == 1 and guess not in pool:
        return 0  # The guess gives no clue and cannot win.
    if (chance, guess in pool) >= (most, best in pool):
        return 100
    return min(99, round(100 * chance / most))


def luck(guess: str, answer: str, pool: Words, *, is_last: bool = False) -> int:
    """Return the percentage of possible answers that would have left more words after `guess`.

    An answer that would have left as many words as the real answer counts as half.
    """
    patterns = patterns_of(guess, pool)
    words_left = np.where(pool == guess, 0, 1 if is_last else np.bincount(patterns)[patterns])
    actual = words_left[pool == answer][0]
    return round(50 * float((words_left > actual).mean() + (words_left >= actual).mean()))


def _saving(guess: str, pool: Words) -> int:
    sizes = np.bincount(patterns_of(guess, pool))[: winning_pattern(len(guess))]
    return int(group_costs(np.array([len(pool)]))[0] - group_costs(sizes).sum())
