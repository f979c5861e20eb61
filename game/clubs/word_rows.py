"""A host's list as rows, each of which is a word that can be added or has faults."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from django.forms import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from game.clubs.lists import NewWord
from game.play import word_fields
from game.play.guessing import MAX_TYPED
from game.web.explaining import explain
from game.web.text import gives_away
from puzzles import words
from puzzles.lines import tidy_line
from puzzles.models import Language
from puzzles.spelling import Spelled
from puzzles.wordfiles import Reading


@dataclass
class Row:
    line: int
    text: str
    hint: str
    faults: list[str] = field(default_factory=list)
    is_in_doubt: bool = False
    is_ticked: bool = True
    is_corrected: bool = False
    answer: Spelled | None = None

    @property
    def word(self) -> NewWord | None:
        if self.answer is None or self.faults or not self.is_ticked:
            return None
        return NewWord(self.answer.letters, self.hint, self.answer.spelling)

    def correct(self, text: str, hint: str) -> None:
        text, hint = (
            tidy_line(text)[: MAX_TYPED + 1],
            tidy_line(hint)[: 10 * word_fields.HINT_LENGTH],
        )
        self.is_corrected = (text, hint) != (self.text, self.hint)
        if text != self.text:
            self.faults = []
        self.text, self.hint = text, hint

    def named_faults(self) -> list[str]:
        where = {"line": self.line, "text": Truncator(self.text).chars(30)}
        sentence = _("Line %(line)d (%(text)s): %(fault)s")
        return [sentence % {**where, "fault": fault} for fault in self.faults]


def rows_of(reading: Reading) -> list[Row]:
    """The entries and the refusals, in the order of their lines."""
    rows = [Row(each.line, each.written, tidy_line(each.note)) for each in reading.entries]
    for line, text, reason, note in reading.refusals:
        hint = tidy_line(note) if len(note) <= word_fields.HINT_LENGTH else ""
        rows.append(Row(line, tidy_line(text), hint, [explain(reason)]))
    in_doubt = {line for doubt in reading.doubts for line in doubt.lines}
    for row in rows:
        row.is_in_doubt = row.line in in_doubt
    return sorted(rows, key=attrgetter("line"))


def judge(rows: Sequence[Row], language: Language, *, any_letters: bool) -> None:
    """Give each row its answer or its faults, in a few queries however many there are."""
    read, answers = [], []
    for row in rows:
        if not row.faults:
            try:
                answers.append(word_fields.read_answer(language, row.text))
                read.append(row)
            except ValidationError as error:
                row.faults = error.messages
    hinted = [set(language.alphabet.words_in(row.hint)) for row in read]
    blocked = words.blocked_among(language, set().union(*hinted))
    lists = words.lists_of(language, (word for answer in answers for word in answer.readings))
    taken = set()
    for row, answer, said in zip(
        read, words.with_dictionary_spellings(language, answers), hinted, strict=True
    ):
        row.answer = answer
        row.faults = list(_faults(language, answer, row.hint, lists, blocked & said, any_letters))
        if answer.letters in taken:
            row.faults.append(_("This list already has that word."))
        elif row.word:
            taken.add(answer.letters)


def _faults(
    language: Language,
    answer: Spelled,
    hint: str,
    lists: Mapping[str, str],
    blocked: set[str],
    any_letters: bool,
) -> Iterator[str]:
    if objection := word_fields.list_objection(language, answer, lists, any_letters):
        yield objection
    if len(hint) > word_fields.HINT_LENGTH:
        yield _("The hint is over %(most)d characters.") % {"most": word_fields.HINT_LENGTH}
    if blocked:
        yield _("The hint holds “%(word)s”, which is not allowed here.") % {"word": min(blocked)}
    if gives_away(hint, answer, language.alphabet):
        yield _("The hint contains the answer.")
