"""The solver, which chooses the guess with the lowest cost and prefers familiar words."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.play.rules import Clues
from game.review.measures import ONE_GUESS, chances_of, cost_played_out, costs_of
from game.review.patterns import Guesses, Words, patterns_of
from puzzles.models.puzzle import DEFAULT_GUESSES

# Increase this number with any change that could alter an opening, so that the stored openings are
# worked out again.
REVISION = 1

# A rare word is suggested only if it beats every familiar word by these margins: in expected
# guesses, and in the chance of winning.
RARE_HANDICAP = ONE_GUESS // 4
RARE_CHANCE_HANDICAP = 0.1
# When at most SMALL_POOL answers remain, the best FINALISTS guesses are compared by looking one
# more turn ahead.
SMALL_POOL = 100
FINALISTS = 3
# The search for a first guess tries this many answers, other familiar words and rare words.
OPENINGS = (4, 1, 1)

# These limits bound a turn's time and memory. A word list that exceeds them is sampled.
MAX_VOCABULARY = 40_000
MAX_SAMPLE = 2_000
MAX_CELLS = 42_000_000


class Tier(NamedTuple):
    """Words that are equally familiar to players."""

    guesses: Guesses
    is_rare: bool = False

    def handicap(self, pool: Words) -> int:
        return self.is_rare * RARE_HANDICAP * len(pool)


class Choice(NamedTuple):
    word: str
    cost: int
    handicap: int

    @property
    def total(self) -> int:
        return self.cost + self.handicap


class Solver:
    """Suggests guesses from `answers` and `others`. `familiar` holds the well-known `others`."""

    finalists = FINALISTS

    def __init__(self, answers: Words, others: Words, familiar: Container[str] = ()) -> None:
        self.answers = answers
        is_familiar = np.array([word in familiar for word in others.tolist()], bool)
        common = spread(answers, MAX_VOCABULARY // 2)
        known = spread(others[is_familiar], (MAX_VOCABULARY - len(common)) // 2)
        rare = spread(others[~is_familiar], MAX_VOCABULARY - len(common) - len(known))
        self._tiers = [
            Tier(Guesses.of(common)),
            Tier(Guesses.of(known)),
            Tier(Guesses.of(rare), is_rare=True),
        ]
        self._sample_size = min(MAX_SAMPLE, MAX_CELLS // (len(common) + len(known) + len(rare)))

    def suggest(self, pool: Words, hard_mode_clues: Clues | None = None) -> str:
        """Choose the guess with the lowest cost, after a penalty for rare words."""
        if len(pool) <= 2:
            return str(pool[0])
        sample = spread(pool, self._sample_size)
        count = self.finalists if len(pool) <= SMALL_POOL else 1
        choices: dict[str, Choice] = {}
        for tier in self._by_familiarity(sample, hard_mode_clues):
            # No word in this tier can cost less than a guess that identifies every answer, so stop
            # searching if an earlier choice is already that good.
            ideal = ONE_GUESS * len(sample) + tier.handicap(sample)
            if any(choice.total <= ideal for choice in choices.values()):
                break
            choices |= {choice.word: choice for choice in _cheapest(tier, sample, count)}
        best, *rivals = sorted(choices.values(), key=lambda choice: choice.total)[:count]
        if rivals and best.total > ONE_GUESS * len(sample):
            best = min(best, *rivals, key=lambda c: cost_played_out(c.word, sample) + c.handicap)
        return best.word

    def suggest_with_two_left(self, pool: Words, hard_mode_clues: Clues | None = None) -> str:
        sample = spread(pool, self._sample_size)
        most, best = 0, str(pool[0])
        for guesses, is_rare in self._by_familiarity(sample, hard_mode_clues):
            to_beat = most + is_rare * RARE_CHANCE_HANDICAP * len(sample)
            if to_beat >= len(sample):
                break
            if guesses and (chances := chances_of(guesses, sample)).max() > to_beat:
                most, best = chances.max(), str(guesses.words[chances.argmax()])
        return best

    def _by_familiarity(self, possible: Words, clues: Clues | None) -> Iterator[Tier]:
        for guesses, is_rare in [Tier(Guesses.of(possible)), *self._tiers]:
            yield Tier(guesses.allowed_in_hard_mode(clues) if clues else guesses, is_rare)

    def find_opening(self) -> str:
        """Find the first guess that solves all the answers in the fewest guesses in total."""
        sample = spread(self.answers, self._sample_size)
        # A simpler solver, which suggests only answers, ranks openings much the same and is far
        # faster.
        trial = Solver(sample, sample[:0])
        trial.finalists = 1
        totals = {
            word: sum(map(len, trial.games(sample, word))) * ONE_GUESS + handicap
            for tier, count in zip(self._tiers, OPENINGS, strict=True)
            for word, _, handicap in _cheapest(tier, sample, count)
        }
        return min(totals, key=totals.__getitem__)

    def games(
        self, pool: Words, guess: str, earlier: Sequence[str] = (), *, hard_mode: bool = False
    ) -> Iterator[list[str]]:
        """Yield the solver's whole game for each answer in the pool, with `guess` played next."""
        played = [*earlier, guess]
        suggest = self.suggest_with_two_left if len(played) + 2 == DEFAULT_GUESSES else self.suggest
        patterns = patterns_of(guess, pool)
        for pattern in np.unique(patterns):
            left = pool[patterns == pattern]
            if len(left) == 1:
                yield played if left[0] == guess else [*played, str(left[0])]
            else:
                clues = Clues.after(played, str(left[0])) if hard_mode else None
                yield from self.games(left, suggest(left, clues), played, hard_mode=hard_mode)


def spread(words: Words, most: int) -> Words:
    return words if len(words) <= most else words[np.arange(most) * len(words) // most]


def _cheapest(tier: Tier, pool: Words, count: int) -> list[Choice]:
    if not tier.guesses:
        return []
    costs, words = costs_of(tier.guesses, pool), tier.guesses.words
    order = np.argsort(costs, kind="stable")[:count] if count > 1 else [costs.argmin()]
    return [Choice(str(words[index]), int(costs[index]), tier.handicap(pool)) for index in order]
