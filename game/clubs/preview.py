"""The table in which a host checks a list. Nothing is stored: the list travels in the form."""

from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from django.core import signing
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.clubs.lists import MAX_LIST_WORDS
from game.clubs.word_rows import Row, rows_of
from game.web.explaining import explain
from game.web.staleness import stamp
from puzzles.reading_form import READ_AGAIN
from puzzles.wordfiles import Doubt, Reading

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
