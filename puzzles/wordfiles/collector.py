"""Sort rows into entries, repeats, refusals and skipped rows, within the limits."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from puzzles.alphabet import MAX_ANSWER_LENGTH, MAX_LENGTH, MIN_LENGTH, Alphabet, NotALetter
from puzzles.sentences import Sentence, say
from puzzles.spelling import spell

from . import labels
from .cells import LONGEST_WORD_CELL, Row, bare, case_of, is_entry, is_heading, is_wordlike
from .layout import Layout
from .options import CARDS, Options
from .results import Entry, Reading, Refusal, excerpt
from .writer import unguard


@dataclass
class Collector:
    alphabet: Alphabet
    layout: Layout
    options: Options
    reading: Reading
    seen: set[str] = field(default_factory=set)
    # Refusals share one copy of each reason.
    reasons: dict[Sentence, Sentence] = field(default_factory=dict)
    items: int = 0
    # The lines whose notes were too long to keep.
    long_notes: list[int] = field(default_factory=list)

    def collect(self, rows: Iterable[Row]) -> None:
        layout, reading = self.layout, self.reading
        cells_left, line = 200_000 + 12 * self.options.max_words, 0
        before = last = None
        for row in rows:
            if (cells_left := cells_left - len(row.cells)) < 0:
                raise self.options.too_many("too_many_cells")
            is_overflow, line = row.line == line, row.line
            if is_overflow and layout.words is not None and layout.separator != CARDS:
                continue
            if self._is_no_entry(row):
                self._count()
                reading.skipped.append((line, excerpt(row.text)))
            elif any(map(str.strip, row.cells)):
                if is_overflow and reading.skipped and reading.skipped[-1][0] == line:
                    reading.labelled.add(line)
                before, last = last, row
                for text, note in layout.pick(row):
                    self._add(row, text, unguard(note.strip()))
        if before and last and reading.entries and reading.entries[-1].line == last.line:
            self._question_total(before, last)
        if reading.repeats:
            where = {"line": reading.repeats[0].line, "word": reading.repeats[0].written}
            reading.remarks.append(say("repeats", count=len(reading.repeats), **where))
        if long := self.long_notes:
            line, most = long[0], self.options.max_note_length
            reading.remarks.append(say("long_notes", count=len(long), line=line, most=most))

    def _is_no_entry(self, row: Row) -> bool:
        """A title, comment, caption or heading, or the header that joined files repeat."""
        layout, header = self.layout, self.layout.header
        if row.line <= layout.last_skipped_line or row.line in layout.captions or not row.cells:
            return True
        # Under named columns, it may be a definition that ends in a colon.
        if is_heading(row.text) and not (header and len(header.cells) > 1 and row.filled()[1:]):
            return True
        return header is not None and row.cells == header.cells and len(row.filled()) > 1

    def _count(self) -> None:
        self.items += 1
        if self.items > self.options.max_words + 1000:  # A full list may have faults too.
            raise self.options.too_many("too_many_items")

    def _add(self, row: Row, text: str, note: str) -> None:
        self._count()
        entry = self._entry(row.line, bare(text), note)
        if isinstance(entry, Sentence):
            shown = excerpt(text if bare(text) else row.text)
            reason = self.reasons.setdefault(entry, entry)
            self.reading.refusals.append(Refusal(row.line, shown, reason, note))
        elif entry.word in self.seen:
            self.reading.repeats.append(entry)
        elif len(self.seen) == self.options.max_words:
            raise self.options.too_many("too_many_words")
        else:
            if len(note) > self.options.max_note_length:
                self.long_notes.append(row.line)
                entry = entry._replace(note="")
            self.seen.add(entry.word)
            self.reading.entries.append(entry)

    def _entry(self, line: int, text: str, note: str) -> Entry | Sentence:
        """An entry, or the reason for refusing it."""
        most = MAX_ANSWER_LENGTH if self.options.phrases else MAX_LENGTH
        if not text:
            return say("no_word")
        if len(text) <= LONGEST_WORD_CELL:
            try:
                spelled = spell(self.alphabet, text, phrases=self.options.phrases)
            except NotALetter as error:
                is_phrase = not self.options.phrases and is_entry(text) and not is_wordlike(text)
                return say("phrase", reason=error.sentence) if is_phrase else error.sentence
            if len(spelled.letters) < MIN_LENGTH:
                return say("too_short", least=MIN_LENGTH, count=most)
            if len(spelled.letters) <= most:
                return Entry(line, spelled.letters, note, spelled.spelling)
        return say("too_long", least=MIN_LENGTH, count=most)

    def _question_total(self, before: Row, last: Row) -> None:
        """A last row such as "Total" is skipped if its letter case sets it off."""
        column, choice, reading = self.layout.words or 0, self.options.captions, self.reading
        name, text = last.cell(column).strip(), excerpt(last.text)
        if name.lower() not in labels.TOTAL or reading.entries[-1].written.lower() != name.lower():
            return
        question = say("total_or_word", line=last.line, text=text)
        if choice == "skip" or (not choice and case_of(name) > case_of(before.cell(column))):
            reading.entries.pop()
            reading.skipped.append((last.line, text))
            if not choice:
                reading.ask([last.line], question, say("as_word"), captions="keep")
        elif not choice and (not name.islower() or any(map(str.isdigit, last.text))):
            reading.ask([last.line], question, say("as_caption"), captions="skip")
