"""Sort rows into entries, repeats, refusals and skipped rows, within the limits."""

import sys
from array import array

from puzzles.alphabet import MAX_LENGTH, MIN_LENGTH, Alphabet, NotALetter

from .cells import LONGEST_WORD_CELL, Row, bare, is_heading
from .layout import Layout
from .limits import Limits
from .results import Entry, Reading, Refusal, excerpt
from .spreadsheets import unguard

_TOO_SHORT = f"Too short: a word has {MIN_LENGTH} to {MAX_LENGTH} letters."
_TOO_LONG = f"Too long: a word has {MIN_LENGTH} to {MAX_LENGTH} letters."


class Collector:
    def __init__(
        self, alphabet: Alphabet, layout: Layout, limits: Limits, max_note_length: int
    ) -> None:
        self.alphabet = alphabet
        self.layout = layout
        self.limits = limits
        self.max_note_length = max_note_length
        self.reading = Reading()
        self.notes_by_word: dict[str, str] = {}
        self.lines = array("Q")
        self.items_left = limits.items
        self.cells_left = limits.cells
        self.last_line = 0

    def add_row(self, row: Row) -> None:
        self.cells_left -= len(row.cells)
        if self.cells_left < 0:
            raise self.limits.too_many("cells")
        is_overflow, self.last_line = row.line == self.last_line, row.line
        if is_overflow and self.layout.words is not None:
            return
        if row.line <= self.layout.last_skipped_line or not row.cells or self._is_no_entry(row):
            self._count()
            self.reading.skipped.append((row.line, excerpt(row.text)))
        elif any(map(str.strip, row.cells)):
            if is_overflow and self.reading.skipped and self.reading.skipped[-1][0] == row.line:
                self.reading.labelled.add(row.line)
            for text, note in self.layout.pick(row):
                self._count()
                if reason := self._add_word(row.line, bare(text), unguard(note.strip())):
                    shown = excerpt(text if bare(text) else row.text)
                    self.reading.refusals.append(Refusal(row.line, shown, sys.intern(reason)))

    def finish(self) -> Reading:
        # The dictionary goes before the entries are made, so that both never take up memory.
        words, notes = list(self.notes_by_word), list(self.notes_by_word.values())
        self.notes_by_word.clear()
        while words:
            self.reading.entries.append(Entry(self.lines.pop(), words.pop(), notes.pop()))
        self.reading.entries.reverse()
        return self.reading

    def _is_no_entry(self, row: Row) -> bool:
        """A heading, or the header that joined files repeat. A lone WORD further down is a word."""
        header = self.layout.header
        # Under named columns, it may be a definition that ends in a colon.
        if is_heading(row.text) and not (header and len(header.cells) > 1 and row.filled()[1:]):
            return True
        return header is not None and row.cells == header.cells and len(row.filled()) > 1

    def _count(self) -> None:
        self.items_left -= 1
        if self.items_left < 0:
            raise self.limits.too_many("words, counting repeats and faulty lines")

    def _add_word(self, line: int, word: str, note: str) -> str | None:
        """Keep a word, or give the reason for refusing it."""
        if not word:
            return "There is no word here."
        if len(word) > LONGEST_WORD_CELL:
            return _TOO_LONG
        try:
            word = self.alphabet.normalise(word)
        except NotALetter as error:
            return str(error)
        if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
            return _TOO_SHORT if len(word) < MIN_LENGTH else _TOO_LONG
        if len(note) > self.max_note_length:
            return f"Its definition or hint is over {self.max_note_length:,} characters long."
        if word in self.notes_by_word:
            self.reading.repeats.append(Entry(line, word, note))
        elif len(self.lines) < self.limits.words:
            self.notes_by_word[word] = note
            self.lines.append(line)
        else:
            raise self.limits.too_many("words")
        return None
