"""What one cell or line of a list looks like."""

import re
from typing import NamedTuple

from puzzles.alphabet import MAX_ANSWER_LENGTH

# A longer cell is no word, however it is padded, so no time is spent on it.
LONGEST_WORD_CELL = 100
_LONGEST_HEADING = 200

# Numbers and bullets: "1.", "(2)", "3 - ", "#4 ", "a)", "[x]", "•". U+F0B7 is Word's bullet.
_MARKER = re.compile(
    r"""\s*+(?:
        [(\#]?\d{1,7}(?:\s?[.):]++|\s?[-–—](?=\s)|(?=[ \xa0]))
        | \(?(?:[a-zA-Z]|[ivx]{2,4})[.)](?=\s)
        | (?:[-*]\s)?\[[ xX]?\]
        | [-–—*+>•◦‣⁃∙·●○■□▪☐✓✔➢→\uf0a7\uf0b7](?!\*)
    )\s*+""",
    re.VERBOSE,
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))
_QUOTED = re.compile(r"""(?:["'“‘„«`]|\*\*)(.+?)(?:["'”’“»`]|\*\*)""")
# Letters, with the accents and vowel marks of Latin, Greek, Cyrillic, Hebrew and Arabic.
_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f\u05b0-\u05c7\u064b-\u0652]){3,40}")
_GAP = re.compile(r"(?<=\w)(?:\. |[- \xa0'’‑·])(?=\w)")
_LETTER = re.compile(r"[^\W\d_]")
_JOINED = re.compile(r"(?:(\S+) +)?(?:and|&) +(\S+)", re.IGNORECASE)
_ARTICLE = re.compile(r"\s*(?:an?|the|to|it)\s", re.IGNORECASE)

# A bare hyphen does not start a hint: "well-known" is refused, not read as "well".
HINT_SEPARATOR = re.compile(
    r"\s[-–—]++>?|--?>?\s|[–—→]|:(?!//)|=>?|[,;|(]|(?:\t|\s\s)\s*+(?:[-–—:=]\s|\()?"
)
# These start a hint even among words that are only listed.
DASH = re.compile(r"\s[-–—=]\s|:\s")
# "#" opens a comment, unless it heads a number column, numbers a line or is an Excel error.
_COMMENT = re.compile(
    r"\s*+(?:#(?! *[,;|\t]|\d|N/A|[A-Z/0]++[!?])|//|```|(?:[-=_*~|:]{3}|[\[\]])[-=_*~|:+,; \t]*+$)"
)


class Row(NamedTuple):
    line: int
    cells: list[str]
    text: str

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in map(str.strip, self.cells) if cell]


def without_marker(text: str) -> str:
    marker = _MARKER.match(text)
    return (text[marker.end() :] if marker else text).strip()


def bare(cell: str) -> str:
    """A cell without the numbers, bullets, quotes and stops that people put around a word."""
    cell = cell.strip()
    if cell.isalpha() or len(cell) > LONGEST_WORD_CELL:
        return cell
    cell = without_marker(cell.translate(_INVISIBLE))
    cell = cell.removeprefix("[").rstrip(".,;]").strip()
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].strip() if quoted else cell


def is_wordlike(cell: str) -> bool:
    """Whether a cell could be a word in some alphabet."""
    return bool(_WORD.fullmatch(bare(cell)))


def is_entry(cell: str) -> bool:
    """Whether a cell could be a word, or a phrase that is short enough to play."""
    letters, gaps = _GAP.subn("", bare(cell)[:LONGEST_WORD_CELL])
    return bool(_WORD.fullmatch(letters)) and (not gaps or len(letters) <= MAX_ANSWER_LENGTH)


def case_of(cell: str) -> int:
    """0 for small letters or none, 1 for a capital first, and 2 for all capitals."""
    cell = bare(cell)
    return 2 if cell.isupper() else int(cell[:1].isupper())


def is_phrase(cell: str) -> bool:
    return has_letters(cell) and len(bare(cell).split(maxsplit=1)) > 1


def has_letters(cell: str) -> bool:
    return bool(_LETTER.search(cell))


def opens_like_a_hint(cell: str) -> bool:
    return bool(_ARTICLE.match(cell))


def could_be_items(cells: list[str]) -> bool:
    """Whether cells are words and short names such as "ice cream", with no sign of prose."""
    return all(
        has_letters(cell) and len(cell.split(maxsplit=4)) <= 4 and not opens_like_a_hint(cell)
        for cell in cells
    )


def last_items(cell: str) -> list[str]:
    """The words in "angel and robin" or "and robin", which end a list. Any other cell is whole."""
    joined = _JOINED.fullmatch(cell.strip()) if len(cell) <= LONGEST_WORD_CELL else None
    words = [word for word in joined.groups() if word] if joined else []
    return words if words and all(map(is_wordlike, words)) else [cell]


def is_heading(text: str) -> bool:
    """Whether a line ends in a colon, with nothing after it."""
    return len(text) <= _LONGEST_HEADING and text.rstrip(' \t\xa0,;|"*').endswith(":")


def is_comment(text: str) -> bool:
    """Whether a line is a comment, a ruled line or a code fence."""
    return bool(_COMMENT.match(text))


def split_hint(text: str) -> list[str]:
    """Cut a line such as "cat - a pet" at its first separator."""
    if text.isalpha():
        return [text]
    rest = without_marker(text)
    separator = HINT_SEPARATOR.search(rest, 1)
    if not separator:
        return [text]
    hint = rest[separator.end() :].strip()
    if separator[0].endswith("("):
        hint = hint.removesuffix(")") if hint.endswith(")") else f"({hint}"
    return [rest[: separator.start()], hint]


def cards_in(text: str) -> list[str]:
    """The parts of a line such as "cat - a pet; dog - it barks". Any other line is whole."""
    for mark in ";,":
        cards = [card for card in text.split(mark) if card.strip()]
        if len(cards) > 1 and all(
            hint and is_entry(word) for word, *hint in map(split_hint, cards)
        ):
            return cards
    return [text]
