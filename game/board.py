"""A play as the page shows it."""

from functools import cache, cached_property, lru_cache, partial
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


class _Markup:
    """Tiles and keys, rendered once: a template for each would cost more than the whole page."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self.tile = cache(partial(self._render, "board/_tile.html"))
        self.key = cache(partial(self._render, "board/_key.html"))

    def _render(self, template: str, letter: str, state: Mark | None) -> str:
        capital, name = self._voice.alphabet.upper(letter), self._voice.key(letter, state)
        context = {"letter": letter, "capital": capital, "state": state, "name": name}
        return render_to_string(template, context).strip()


_markup = lru_cache(maxsize=32)(_Markup)


def scored_row(voice: Voice, number: int, guess: str, marks: tuple[Mark, ...]) -> Row:
    tiles = "".join(map(_markup(voice).tile, guess, marks))
    return Row(voice.row(number, guess, marks), mark_safe(tiles))


def covered_row(voice: Voice, number: int, marks: tuple[Mark, ...]) -> Row:
    tiles = "".join(_markup(voice).tile("", mark) for mark in marks)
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

    @cached_property
    def blank_tiles(self) -> SafeString:
        return mark_safe("<b></b>" * self.length)

    @property
    def rows_to_come(self) -> SafeString:
        return mark_safe(f'<div class="row dots">{self.blank_tiles}</div>' * (self.left - 1))

    @cached_property
    def keyboard(self) -> list[SafeString]:
        key, states = _markup(self._voice).key, self._clues.key_states()
        return [
            mark_safe("".join(map(key, row, map(states.get, row))))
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
