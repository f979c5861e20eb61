"""Tell the titles and header at the top of a list from its first words."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from . import labels
from .cells import (
    Row,
    bare,
    could_be_items,
    has_letters,
    is_heading,
    is_phrase,
    is_wordlike,
    opens_like_a_hint,
)
from .labels import is_label

# The header is among this many rows at the top.
HEADER_ROWS = 10


class Top(NamedTuple):
    """How many rows come before the words, and which of them names the columns."""

    rows: int
    header: Row | None


def find_top(rows: list[Row]) -> Top:
    titles = 0
    while titles < min(HEADER_ROWS, len(rows) - 1) and _is_title(rows[titles], rows[titles + 1 :]):
        titles += 1
    for index, row in enumerate(rows[:HEADER_ROWS]):
        above, below = rows[:index], rows[index + 1 :]
        if index <= titles and _is_header(row, below):
            return Top(index + 1, row)
        if _is_under_titles(row, above, below):
            return Top(index + 1, row)
    if rows and _heads_grid(rows[titles], rows[titles + 1 :]):
        titles += 1  # It names kinds of words, so it picks out no column.
    return Top(titles, None)


def count_spaced_titles(lines: list[str]) -> int:
    """How many lines are titles, above a list whose words have only spaces between them."""
    for count, (line, following) in enumerate(pairwise(lines[:HEADER_ROWS])):
        parts = labels.tokens(line)
        known = sum(part in labels.TITLE for part in parts)
        is_capitalised = line[:1].isupper() and following[:1].islower()
        is_title = known and (is_capitalised or 2 * known >= len(parts) > 1)
        if not is_title:
            return count
    return max(0, len(lines[:HEADER_ROWS]) - 1)


def heads_column(first: str, rest: list[str]) -> bool:
    """Whether `first`, which may be WORDS or TITLE, is the name of the column `rest`."""
    if not is_label(first, labels.WORD_OR_ENTRY):
        return False
    if not is_wordlike(first):
        return len(labels.tokens(first)) > 1 or not any(map(str.isdigit, first))
    words = [bare(cell) for cell in rest if is_wordlike(cell)]
    if not words:
        return False
    first = bare(first)
    if _differs(_case(first), [_case(word) for word in words]):
        return True
    if is_sorted([first, *words]):
        return False
    if is_label(first, labels.WORD):
        return _commonest([len(word) for word in words]) != len(first)
    return len(words) > 2 and _differs(len(first), [len(word) for word in words])


def is_sorted(words: list[str]) -> bool:
    folded = [word.casefold() for word in words]
    return folded == sorted(folded)


def _is_title(row: Row, below: list[Row]) -> bool:
    first, *others = row.filled()
    if others and is_wordlike(first):
        return False
    if 2 * sum(map(is_wordlike, others)) > len(others) or any(map(opens_like_a_hint, others)):
        return False
    is_set_apart = below[0].line > row.line + 1 and (
        len(below) > 1 and below[1].line == below[0].line + 1
    )
    if is_heading(row.text):
        return True
    if is_wordlike(first):
        cases = [_case(bare(other.filled()[0])) for other in below[-HEADER_ROWS:]]
        is_capitalised = first.isalpha() and not first.islower()
        return is_set_apart and is_capitalised and _differs(_case(first), cases)
    if not is_phrase(first):
        return False
    is_long = len(first.split(maxsplit=3)) > 2 or any(map(str.isdigit, bare(first)[:80]))
    if first[0].isupper() and not others and _is_header(below[0], below[1:]):
        return True
    is_worded_so = not labels.TITLE.isdisjoint(labels.tokens(first))
    return is_worded_so or (not others and (is_long or is_set_apart))


def _is_header(row: Row, below: list[Row]) -> bool:
    filled = row.filled()
    if len(filled) == 1:
        index = [cell.strip() for cell in row.cells].index(filled[0])
        if is_phrase(filled[0]) and below and _is_header_by_name(below[0], below[1:]):
            return False
        return not is_phrase(filled[0]) and heads_column(filled[0], _column(below, index))
    if _is_header_by_name(row, below):
        return True
    if not below or any(map(_is_prose, filled)):
        return False
    if _is_plain_words([row, *below]) and len(filled) > 2:
        return False
    could_be_hint = row.text.islower() and " " in row.text.strip()  # A typed "word - term".
    if not could_be_hint and all(is_label(cell, labels.WORD_OR_ENTRY) for cell in filled):
        return len(filled[0]) != len(below[0].filled()[0])
    if not all(map(has_letters, filled)) or _is_title(row, below):
        return False
    return any(
        _names_numbers(cell, _column(below, index))
        or (index > 0 and is_label(cell, labels.DEFINITION) and not is_phrase(cell))
        or (
            is_label(cell, labels.WORD)
            and not could_be_hint
            and heads_column(cell, _column(below, index))
        )
        for index, cell in enumerate(row.cells[:50])
    )


def _heads_grid(row: Row, below: list[Row]) -> bool:
    """Whether a row such as "Easy,Medium,Hard" differs in letter case from the words under it."""
    names = row.filled()
    if not 1 < len(names) <= 50 or (len(names) == 2 and " " in row.text):  # A typed "Cat - Pet".
        return False
    if not could_be_items(names) or not any(len(other.filled()) > 1 for other in below):
        return False
    cells = [cell for other in below[: 5 * HEADER_ROWS] for cell in other.filled()[:50]]
    cases = [_case(bare(cell)) for cell in cells if is_wordlike(cell)]
    return len(cases) >= 0.8 * len(cells) and all(_differs(_case(name), cases) for name in names)


def _is_header_by_name(row: Row, below: list[Row]) -> bool:
    filled = row.filled()
    if not labels.names_columns(filled):
        return False
    if len(filled) > 2 and _is_plain_words([row, *below]):
        known = labels.WORD_OR_ENTRY | labels.NOTE | labels.OTHER
        return 3 * sum(is_label(cell, known) for cell in filled) >= (2 if below else 3) * len(
            filled
        )
    return True


def _is_under_titles(row: Row, above: list[Row], below: list[Row]) -> bool:
    """Whether a row is so clearly a header that even single words above it are titles."""
    filled = row.filled()
    words_above = sum(is_wordlike(other.filled()[0]) for other in above)
    is_clear = any(is_label(cell, labels.WORD) for cell in filled)
    return bool(below) and is_clear and words_above <= 2 and _is_header_by_name(row, below)


def _is_prose(cell: str) -> bool:
    return opens_like_a_hint(cell) or len(cell.split(maxsplit=3)) > 3


def _names_numbers(cell: str, column: list[str]) -> bool:
    values = [value for value in column if value.strip()]
    return has_letters(cell) and len(values) > 1 and not any(map(has_letters, values))


def _is_plain_words(rows: list[Row]) -> bool:
    return all(is_wordlike(cell) for row in rows[:HEADER_ROWS] for cell in row.filled())


def _column(rows: list[Row], index: int) -> list[str]:
    return [row.cell(index) for row in rows]


def _case(word: str) -> int:
    return 0 if word.islower() else 1 if word.isupper() else 2


def _commonest(values: list[int]) -> int | None:
    """The value that nearly all share, if there is one."""
    value, count = Counter(values).most_common(1)[0]
    return value if count >= 0.8 * len(values) else None


def _differs(value: int, others: list[int]) -> bool:
    return _commonest(others) not in (value, None)
