"""Work out what separates the cells of a text file or paste."""

import re
from collections import Counter

from .cells import HINT_SEPARATOR, bare, has_letters, is_heading, is_wordlike, without_marker
from .headers import HEADER_ROWS, count_spaced_titles
from .labels import names_columns

DELIMITERS = "\t;|,"
TYPED = (",", ";")
SPACES = " "
# Each line is a word, perhaps with a hint after a dash, a colon or the like.
HINTS = "hints"

_DECLARATION = re.compile(r'"?sep=([^\w"])"?[,;\s]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')


def declared_separator(line: str) -> str | None:
    """The separator in Excel's "sep=;" line."""
    declaration = _DECLARATION.fullmatch(line)
    return declaration[1] if declaration else None


def find_separator(lines: list[str]) -> str:
    for line in lines[:HEADER_ROWS]:
        for delimiter in DELIMITERS:
            if names_columns(line.split(delimiter)):
                return delimiter
    lines = [line for line in lines if not is_heading(line)]
    votes = Counter(filter(None, map(_vote, lines)))
    if set(votes) <= {SPACES} and _is_spaced(lines):
        return SPACES
    votes[HINTS] += votes.pop(SPACES, 0)
    return max([HINTS, *DELIMITERS], key=lambda separator: votes[separator])


def _vote(line: str) -> str | None:
    """The separator that follows the line's first word, or else one that sets a word apart."""
    line = _QUOTED.sub(lambda cell: "word" if is_wordlike(cell[0]) else "some text", line)
    rest = without_marker(line)
    separator = HINT_SEPARATOR.search(rest)
    first = bare(rest[: separator.start()]) if separator else ""
    if separator and is_wordlike(first):
        mark = separator[0].strip()
        if mark and mark not in DELIMITERS:
            return HINTS
        if "\t" in rest:
            return "\t"
        after = rest[separator.end() :][:1]
        return mark or (after if after in DELIMITERS else SPACES)
    for delimiter in DELIMITERS:
        cells = (rest if delimiter == "\t" else line).split(delimiter)
        if len(cells) > 1 and any(map(is_wordlike, cells)):
            return delimiter
    return None


def _is_spaced(lines: list[str]) -> bool:
    """Whether spaces separate words from each other or from numbers, rather than make phrases."""
    rows = [without_marker(line).split() for line in lines[count_spaced_titles(lines) :]]
    spaced = [row for row in rows if len(row) > 1]
    if len(spaced) * 2 < len(rows) or not spaced:
        return False
    if len(rows) == 1:
        return True
    words = [[cell for cell in row if has_letters(cell)] for row in spaced]
    if sum(len(row) == 1 for row in words) > 0.7 * len(spaced):
        return True
    cells = [cell for row in words for cell in row]
    is_wide = 2 * sum(len(row) > 2 for row in words) >= len(words)
    is_even = len(set(map(len, cells))) == 1
    return (is_wide or is_even) and sum(map(is_wordlike, cells)) > 0.95 * len(cells)
