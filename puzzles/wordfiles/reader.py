"""The one reader of word lists, for pastes, uploads and commands."""

import sys
from collections.abc import Iterator
from itertools import chain

from puzzles.alphabet import MAX_LENGTH, MIN_LENGTH, Alphabet, NotALetter

from . import labels
from .cells import Row, bare
from .layout import Layout, Overrides, find_layout
from .limits import MAX_BYTES, MAX_NOTE_LENGTH, MAX_WORDS, SAMPLE_ROWS, Limits
from .results import Entry, Reading, Refusal, UnreadableList, excerpt
from .sources import open_source
from .spreadsheets import unguard

_SAMPLE_CELLS = 20_000
_LONGEST_WORTH_FOLDING = 100
_TOO_SHORT = f"Too short: a word has {MIN_LENGTH} to {MAX_LENGTH} letters."
_TOO_LONG = f"Too long: a word has {MIN_LENGTH} to {MAX_LENGTH} letters."


def read_words(
    source: bytes | str,
    alphabet: Alphabet,
    *,
    skip_rows: int | None = None,
    column: int | str | None = None,
    note_column: int | str | None = None,
    sheet: str | None = None,
    max_words: int = MAX_WORDS,
    max_bytes: int = MAX_BYTES,
    max_note_length: int = MAX_NOTE_LENGTH,
) -> Reading:
    """Read a file's bytes or a paste, or raise `UnreadableList`.

    Whatever is left as None is worked out. Columns are numbers from 1, or names in the header.
    `skip_rows=0` says that there is no header, `column=0` that every cell is a word, and
    `note_column=0` that there are no notes.
    """
    if skip_rows is not None and not 0 <= skip_rows <= SAMPLE_ROWS:
        raise UnreadableList(f"The number of rows to skip must be from 0 to {SAMPLE_ROWS:,}.")
    overrides = Overrides(skip_rows, _column(column), _column(note_column))
    limits = Limits(max_words, max_bytes)
    rows, separator, remarks = open_source(source, limits, skip_rows or 0, sheet)
    head = _head(rows, skip_rows or 0)
    sample = [row for row in head if row.filled()]
    layout = find_layout(sample, separator, overrides)

    collector = _Collector(alphabet, layout, limits, max_note_length)
    for row in chain(head, rows):
        collector.add_row(row)
    reading = collector.finish()

    body = [row for row in sample if row.line > layout.last_skipped_line]
    reading.remarks += remarks
    if body:
        reading.remarks += layout.describe(body, any(entry.note for entry in reading.entries))
    if skip_rows is None and not layout.header and reading.entries:
        line, word, _ = reading.entries[0]
        if word in labels.WORD_OR_ENTRY and layout.words is not None:
            reading.remarks.append(f"Read “{word}” on line {line} as a word, not as a header.")
    return reading


def _column(choice: int | str | None) -> int | str | None:
    if isinstance(choice, str):
        choice = choice.strip()
        return int(choice) if choice.isdecimal() and len(choice) < 10 else choice or None
    if choice is not None and choice < 0:
        raise UnreadableList(f"There is no column {choice}: the first is column 1.")
    return choice


def _head(rows: Iterator[Row], skip_rows: int) -> list[Row]:
    """Take enough rows to judge the layout by."""
    head: list[Row] = []
    judged = cells = 0
    for row in rows:
        head.append(row)
        judged += bool(row.cells) and row.line > skip_rows
        cells += len(row.cells) or 1
        if judged == SAMPLE_ROWS or cells > _SAMPLE_CELLS:
            break
    return head


class _Collector:
    """Sorts rows into entries, repeats, refusals and skipped rows, within the limits."""

    def __init__(
        self, alphabet: Alphabet, layout: Layout, limits: Limits, max_note_length: int
    ) -> None:
        self.alphabet = alphabet
        self.layout = layout
        self.limits = limits
        self.max_note_length = max_note_length
        self.reading = Reading()
        self.entries: dict[str, Entry] = {}
        self.items_left = limits.items
        self.last_line = 0

    def add_row(self, row: Row) -> None:
        layout = self.layout
        is_overflow, self.last_line = row.line == self.last_line, row.line
        if is_overflow and layout.words is not None:
            return
        if row.line <= layout.last_skipped_line or not row.cells or self._repeats_header(row):
            self._count()
            self.reading.skipped.append((row.line, excerpt(row.text)))
        elif any(map(str.strip, row.cells)):
            for text, note in layout.pick(row):
                self._count()
                self._add_word(row, text, note)

    def finish(self) -> Reading:
        self.reading.entries = list(self.entries.values())
        return self.reading

    def _repeats_header(self, row: Row) -> bool:
        """Joined files repeat their header. A lone WORD further down is a word."""
        header = self.layout.header
        return header is not None and row.cells == header.cells and len(row.filled()) > 1

    def _count(self) -> None:
        self.items_left -= 1
        if self.items_left < 0:
            raise self.limits.too_many("words, counting repeats and faulty lines")

    def _add_word(self, row: Row, text: str, note: str) -> None:
        word, note = bare(text), unguard(note.strip())
        if not word:
            return self._refuse(row.line, row.text, "There is no word here.")
        if len(word) > _LONGEST_WORTH_FOLDING:
            return self._refuse(row.line, text, _TOO_LONG)
        try:
            word = self.alphabet.normalise(word)
        except NotALetter as error:
            return self._refuse(row.line, text, str(error))
        if not MIN_LENGTH <= len(word) <= MAX_LENGTH:
            return self._refuse(row.line, text, _TOO_SHORT if len(word) < MIN_LENGTH else _TOO_LONG)
        if len(note) > self.max_note_length:
            reason = f"Its definition or hint is over {self.max_note_length:,} characters long."
            return self._refuse(row.line, text, reason)
        entry = Entry(row.line, word, note)
        if self.entries.setdefault(word, entry) is not entry:
            self.reading.repeats.append(entry)
        elif len(self.entries) > self.limits.words:
            raise self.limits.too_many("words")
        return None

    def _refuse(self, line: int, text: str, reason: str) -> None:
        self.reading.refusals.append(Refusal(line, excerpt(text), sys.intern(reason)))
