"""The JSON that a stored review holds. A change to its shape needs a data migration."""

from typing import TypedDict

# Only words of these lengths have a review, since the solver handles eight letters at most.
LENGTHS = range(4, 9)
# A review names the possible answers when no more than this many are left.
FEW = 12


class Step(TypedDict):
    guess: str
    # The number of answers that were possible after the guess. After a win, it is 1.
    left: int


class Turn(Step):
    before: int
    few_left: list[str]
    was_possible: bool
    suggestion: Step
    skill: int
    luck: int


class Findings(TypedDict):
    # True if the answer was not on the list of answers, so that the review had to add it.
    answer_added: bool
    # The player's unlisted guesses that were added too, because they fitted the clues.
    guesses_added: list[str]
    turns: list[Turn]
    solver_game: list[Step]
