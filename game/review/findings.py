"""What a stored review holds. A change to its shape needs a migration of the stored ones."""

from typing import TypedDict

# The lengths that have lists of answers, and that the solver's tables are made for.
LENGTHS = range(4, 9)
# The possible answers are named when there are no more than this.
FEW = 12


class Step(TypedDict):
    guess: str
    # How many answers were possible afterwards. A win leaves one: itself.
    left: int


class Turn(Step):
    before: int
    few_left: list[str]
    was_possible: bool
    suggestion: Step
    skill: int
    luck: int


class Findings(TypedDict):
    # Whether the answer was not on the answers list, and joined the pool for this review.
    answer_added: bool
    # The player's guesses that joined it too: those off the list that fitted the clues when made.
    guesses_added: list[str]
    turns: list[Turn]
    solver_game: list[Step]
