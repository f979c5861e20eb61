"""A play as the page shows it."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from game.announcements import Voice
from game.models import Play
from game.rules import NUMBERS, Clues
from puzzles.models import Puzzle
from puzzles.scorer import Mark, score


class Row(NamedTuple):
    sentence: str
    tiles: SafeString


# Rendering a template for each tile and key would cost more than the rest of the page.
@lru_cache(maxsize=2048)
def _tile(voice: Voice, letter: str, state: Mark) -> str:
    context = {"letter": letter, "capital": voice.alphabet.upper(letter), "state": state}
    return render_to_string("board/_tile.html", context).strip()


@lru_cache(maxsize=2048)
def _key(voice: Voice, letter: str, state: Mark | None) -> str:
    context = {
        "letter": letter,
        "capital": voice.alphabet.upper(letter),
        "state": state,
        "name": voice.key(letter, state),
    }
    return render_to_string("board/_key.html", context).strip()


def scored_row(voice: Voice, number: int, guess: str, marks: tuple[Mark, ...]) -> Row:
    tiles = "".join(_tile(voice, *scored) for scored in zip(guess, marks, strict=True))
    return Row(voice.row(number, guess, marks), mark_safe(tiles))


def covered_row(voice: Voice, number: int, marks: tuple[Mark, ...]) -> Row:
    tiles = "".join(_tile(voice, "", mark) for mark in marks)
    return Row(voice.covered_row(number, marks), mark_safe(tiles))


class Board:
    """Offers templates the answer only once the game is over, and no letter while covered."""

    def __init__(
        self, puzzle: Puzzle, play: Play, *, spells: bool = False, covered: bool = False
    ) -> None:
        self._covered = covered
        self._puzzle = puzzle
        self._play = play
        self._voice = Voice(puzzle.language.alphabet, spells)
        self._scored = [(guess, score(guess, puzzle.answer)) for guess in play.words]
        self.lang = puzzle.language.code
        self.length = puzzle.length
        self.turn = play.guess_count + 1
        self.left = puzzle.max_guesses - play.guess_count

    @property
    def answer(self) -> str:
        if self._covered or not self._play.is_over:
            return ""
        return self._voice.alphabet.upper(self._puzzle.answer)

    @property
    def marks(self) -> list[tuple[Mark, ...]]:
        return [marks for _, marks in self._scored]

    @cached_property
    def rows(self) -> list[Row]:
        if self._covered:
            return [covered_row(self._voice, n, row) for n, row in enumerate(self.marks, start=1)]
        return [scored_row(self._voice, n, *row) for n, row in enumerate(self._scored, start=1)]

    @property
    def blank_tiles(self) -> SafeString:
        return mark_safe("<b></b>" * self.length)

    @property
    def rows_to_come(self) -> range:
        return range(self.left - 1)

    @property
    def keyboard(self) -> list[SafeString]:
        states = self._clues.key_states()
        return [
            mark_safe("".join([_key(self._voice, letter, states.get(letter)) for letter in row]))
            for row in self._puzzle.language.keyboard_rows
        ]

    @property
    def knowledge(self) -> list[tuple[str, str]]:
        return self._voice.knowledge(self._clues, self.length)

    @property
    def headline(self) -> str:
        if self._play.is_won:
            return f"Solved in {NUMBERS[self._play.guess_count]}"
        return "Out of guesses"

    @property
    def news(self) -> str:
        """What the latest guess achieved."""
        if not self.rows:
            return ""
        if self._play.is_won:
            ending = f"You won! {self.headline}."
        elif self._play.is_over:
            ending = f"{self.headline}. The word was {self.answer}."
        else:
            ending = f"{self.left} left."
        return f"{self.rows[-1].sentence} {ending}"

    @cached_property
    def _clues(self) -> Clues:
        clues = Clues()
        for guess, marks in self._scored:
            clues.learn(guess, marks)
        return clues
