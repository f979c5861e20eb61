"""The table in which a host checks a list. Nothing is stored: the list travels in the form."""

from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from django.core import signing
from django.forms import ValidationError
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.clubs.lists.editing import MAX_LIST_WORDS, NewWord
from game.common.explaining import explain
from game.common.staleness import stamp
from game.common.text import gives_away
from game.play import word_fields
from game.play.guessing import MAX_TYPED
from puzzles import words
from puzzles.lines import tidy_line
from puzzles.models import Language
from puzzles.reading_form import READ_AGAIN
from puzzles.spelling import Spelled
from puzzles.wordfiles import Doubt, Reading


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


# A full list, and rows that the reader refused. DATA_UPLOAD_MAX_NUMBER_FIELDS has room for both.
MAX_ROWS = 500
MAX_REFUSED_ROWS = MAX_ROWS - MAX_LIST_WORDS


def is_wanted(data: Mapping[str, Any]) -> bool:
    return "preview" in data or was_shown(data)


def was_shown(data: Mapping[str, Any]) -> bool:
    return "rows_seen" in data


def kept_file(data: Mapping[str, Any]) -> bytes:
    with suppress(ValueError):
        return b64decode(data.get("kept_file", ""))
    return b""


def remarks_on(reading: Reading) -> list[str]:
    return [explain(remark) for remark in reading.describe()]


def _fingerprint(text: str | None, hint: str | None) -> str:
    return stamp(text, hint)[:10]


def _keys(rows: Iterable[Row]) -> Iterator[str]:
    """Name each row by what was read in it, so that the name outlasts changes to other lines."""
    copies: Counter[str] = Counter()
    for row in rows:
        fingerprint = _fingerprint(row.text, row.hint)
        copies[fingerprint] += 1
        yield f"{fingerprint}-{copies[fingerprint]}"


def _corrections(data: Mapping[str, Any]) -> dict[str, tuple[str | None, str | None, bool]]:
    """Collect the word, hint and tick of each row that the host has changed, by its key."""
    corrections = {}
    with suppress(signing.BadSignature):
        corrections = signing.loads(data.get("kept_corrections", ""), salt="corrections")
    for index, key in enumerate(data.get("rows_seen", "").split()[:MAX_ROWS]):
        text, hint = data.get(f"word-{index}"), data.get(f"hint-{index}")
        is_ticked = f"keep-{index}" in data
        if not is_ticked or not key.startswith(_fingerprint(text, hint)):
            corrections[key] = (text, hint, is_ticked)
    return corrections


class Preview:
    """A reading's rows, with the host's corrections to them."""

    def __init__(self, reading: Reading, source: bytes | str, data: Mapping[str, Any]) -> None:
        self.source, self.reading = source, reading
        self.rows: list[Row] = []
        refused = 0
        for row in rows_of(reading):
            refused += bool(row.faults)
            if not row.faults or refused <= MAX_REFUSED_ROWS:
                self.rows.append(row)
        self.unlisted = max(0, refused - MAX_REFUSED_ROWS)
        keys = list(_keys(self.rows))
        self.seen = " ".join(keys)
        self.is_confirmed = data.get("rows_seen") == self.seen and READ_AGAIN not in data
        corrections = _corrections(data)
        for key, row in zip(keys, self.rows, strict=True):
            if key in corrections:
                text, hint, row.is_ticked = corrections.pop(key)
                row.correct(row.text if text is None else text, row.hint if hint is None else hint)
        self._unused_corrections = dict(list(corrections.items())[-MAX_ROWS:])

    @property
    def kept_corrections(self) -> str:
        """Carry the corrections to rows that this reading lacks, since the next may have them."""
        if not self._unused_corrections:
            return ""
        return signing.dumps(self._unused_corrections, salt="corrections", compress=True)

    @property
    def kept_file(self) -> str:
        return b64encode(self.source).decode() if isinstance(self.source, bytes) else ""

    @property
    def faulty(self) -> list[Row]:
        return [row for row in self.rows if row.faults and row.is_ticked]

    @property
    def good(self) -> int:
        return sum(row.word is not None for row in self.rows)

    @property
    def doubts(self) -> list[Doubt]:
        return [
            each._replace(sentence=explain(each.sentence), other=explain(each.other or ""))
            for each in self.reading.doubts
        ]

    @property
    def remarks(self) -> list[str]:
        remarks = remarks_on(self.reading)
        if self.unlisted:
            more = ngettext(
                "%(n)d more faulty row is not shown, and is left out.",
                "%(n)d more faulty rows are not shown, and are left out.",
                self.unlisted,
            )
            remarks.append(more % {"n": self.unlisted})
        return remarks

    @property
    def objection(self) -> str:
        """Why a confirmed table cannot be added. A correction that failed is not just dropped."""
        if failed := [row for row in self.faulty if row.is_corrected]:
            return _("Line %(line)d still has a fault. Correct it, or untick it.") % {
                "line": failed[0].line
            }
        return "" if self.good else _("No good word is ticked, so there is nothing to add.")

    @property
    def outcome(self) -> list[str]:
        """What to say once its words are added."""
        if not (n := len(self.rows) + self.unlisted - self.good):
            return []
        return [ngettext("Left out %(n)d row.", "Left out %(n)d rows.", n) % {"n": n}]
