"""Compare each guess of a finished game with the guess that the solver would have made."""

from collections.abc import Sequence

import numpy as np

from game.play.rules import Clues
from game.review import measures
from game.review.findings import FEW, Findings, Step, Turn
from game.review.patterns import Words, pattern_of, patterns_of
from game.review.solver import Solver
from puzzles.scorer import score


class Analyst:
    def __init__(
        self, solver: Solver, opening: str, answer: str, max_guesses: int, *, hard_mode: bool
    ) -> None:
        self._solver = solver
        self._opening = opening
        self._answer = answer
        self._max_guesses = max_guesses
        self._hard_mode = hard_mode
        self._answer_is_unlisted = answer not in solver.answers
        self._suggestions: dict[object, str] = {}

    def review(self, guesses: Sequence[str], *, adds_guesses: bool = True) -> Findings:
        first_pool, added = self._solver.answers, []
        if self._answer_is_unlisted:
            # The answer is not on the list of answers, so the player's unlisted guesses could have
            # been right too, and are added to the possible answers.
            added = [
                word
                for word in self._plausible_guesses(guesses)
                if adds_guesses and word not in first_pool
            ]
            # The added words go last, so that the solver prefers a listed word in a tie.
            first_pool = np.append(first_pool, [*added, self._answer])
        turns, pool = [], first_pool
        for number, guess in enumerate(guesses):
            turns.append(self._turn(guess, guesses[:number], pool))
            pool = self._pool_after(guess, pool)
        return {
            "answer_added": self._answer_is_unlisted,
            "guesses_added": added,
            "turns": turns,
            "solver_game": self._solver_game(first_pool),
        }

    def _plausible_guesses(self, guesses: Sequence[str]) -> list[str]:
        return [
            guess
            for number, guess in enumerate(guesses)
            if guess != self._answer
            and all(
                score(earlier, guess) == score(earlier, self._answer)
                for earlier in guesses[:number]
            )
        ]

    def _turn(self, guess: str, earlier: Sequence[str], pool: Words) -> Turn:
        best, left = self._suggest(earlier, pool), self._pool_after(guess, pool)
        is_last = len(earlier) + 1 == self._max_guesses
        if len(earlier) + 2 == self._max_guesses:
            skill = measures.skill_with_two_left(guess, best, pool)
        else:
            skill = measures.skill(guess, best, pool, is_last=is_last)
        return {
            "guess": guess,
            "before": len(pool),
            "left": len(left),
            "few_left": sorted(map(str, left)) if len(left) <= FEW else [],
            "was_possible": guess in pool,
            "suggestion": {"guess": best, "left": len(self._pool_after(best, pool))},
            "skill": skill,
            "luck": measures.luck(guess, self._answer, pool, is_last=is_last),
        }

    def _solver_game(self, pool: Words) -> list[Step]:
        steps: list[Step] = []
        played: list[str] = []
        while self._answer not in played and len(played) < self._max_guesses:
            played.append(self._suggest(played, pool))
            pool = self._pool_after(played[-1], pool)
            steps.append({"guess": played[-1], "left": len(pool)})
        return steps

    def _suggest(self, earlier: Sequence[str], pool: Words) -> str:
        if len(earlier) + 1 == self._max_guesses:
            # On the last turn only a possible answer can win, and all are equally likely.
            return str(pool[0])
        if not earlier:
            return self._opening
        clues = Clues.after(earlier, self._answer) if self._hard_mode else None
        if len(earlier) + 2 == self._max_guesses:
            return self._solver.suggest_with_two_left(pool, clues)
        # A guess that gives no new clue leaves the same pool, so the suggestion is cached.
        cache_key = (hash(pool.tobytes()), clues and repr((clues.placed, clues.at_least)))
        if cache_key not in self._suggestions:
            self._suggestions[cache_key] = self._solver.suggest(pool, clues)
        return self._suggestions[cache_key]

    def _pool_after(self, guess: str, pool: Words) -> Words:
        return pool[patterns_of(guess, pool) == pattern_of(score(guess, self._answer))]
