"""The JSON that a stored review holds. A change to its shape needs a data migration."""

from typing import TypedDict

# Only words of these lengths have a review, since the solver handles eight letters at most.
LENGTHS = range(4, 9)
# A review names the possible answers when no more than this many are left.
FEW = 12


class Step(TypedDict):
    guess: str
    # `left` counts the answers that were still possible after the guess. After a win, it is 1.
    left: int


class Turn(Step):
    before: int
    few_left: list[str]
    was_possible: bool
    suggestion: Step
    skill: int
    luck: int


class Findings(TypedDict):
    # `answer_added` is true if the review had to add the answer to the list of possible answers.
    answer_added: bool
    # These unlisted guesses were also added as possible answers, because they fitted the clues.
    guesses_added: list[str]
    turns: list[Turn]
    solver_game: list[Step]
