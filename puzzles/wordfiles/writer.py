"""Write a list so that the reader gives it back unchanged."""

import re
from collections.abc import Iterable, Iterator

from .headers import heads_column
from .limits import SAMPLE_ROWS
from .spreadsheets import spreadsheet_safe

# Semicolons and tabs too, which a spreadsheet in another locale would split at.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n\v\f\u2028\u2029]')


def write_words(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    """The lines of an export of (word, definition) pairs, each ending in a newline."""
    pairs = list(rows)
    if any(definition for _, definition in pairs):
        yield "word,definition\n"
        yield from (f"{_cell(word)},{_cell(definition)}\n" for word, definition in pairs)
        return
    top = [word for word, _ in pairs[:SAMPLE_ROWS]]
    if top and heads_column(top[0], top[1:]):
        # The first word would pass for a header, so a real header goes above it.
        yield "Word\n"
    yield from (f"{_cell(word)}\n" for word, _ in pairs)


def _cell(text: str) -> str:
    text = spreadsheet_safe(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
