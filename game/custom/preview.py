"""A word as its solver will see it."""

from game.models import Outcome, Play
from game.play.board import Board
from puzzles.models import Puzzle


class Preview:
    """A game won at the first guess, which is never stored."""

    def __init__(self, puzzle: Puzzle, *, covered: bool, spells: bool) -> None:
        self.puzzle = puzzle
        self.play = Play(puzzle=puzzle, guesses=puzzle.answer, guess_count=1, outcome=Outcome.WON)
        self.board = Board(puzzle, self.play, covered=covered, spells=spells)
        alphabet = puzzle.language.alphabet
        self.written = self.board.answer
        self.typed = "" if covered else alphabet.upper(puzzle.answer)

    @property
    def has_extra_tiles(self) -> bool:
        """Whether a letter that the alphabet lacks, such as ß in English, is played as two."""
        return self.puzzle.length > sum(map(str.isalpha, self.puzzle.written))
