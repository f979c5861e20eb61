"""Write a list so that the reader gives it back unchanged, and a spreadsheet runs none of it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from puzzles.wordfiles.evidence import letter_case
from puzzles.wordfiles.headers import heading_kind

EXPORT_HEADER = ["word", "definition"]
# Semicolons and tabs are quoted too, because a spreadsheet in another locale splits at them.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n\v\f\u2028\u2029]')
# Text such as "'=1" also gains an apostrophe, so that the reader can always remove exactly one.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def write_words(rows: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Write (word, definition) pairs as lines of text, each ending in a newline."""
    pairs = list(rows)
    if any(definition for _, definition in pairs):
        yield "word,definition\n"
        yield from (f"{_cell(word)},{_cell(definition)}\n" for word, definition in pairs)
        return
    if pairs and _needs_header([word for word, _ in pairs[:100]]):
        yield "Word\n"
    yield from (f"{_cell(word)}\n" for word, _ in pairs)


def _needs_header(words: list[str]) -> bool:
    """Say whether the first word could pass for a header, or a phrase for several words."""
    first, *others = words
    cases = set(map(letter_case, others))
    stands_out = len(others) > 1 and len(cases) == 1 and letter_case(first) not in cases
    return stands_out or bool(heading_kind(first)) or any(" " in word for word in words)


def write_words_workbook(rows: Iterable[tuple[str, str]]) -> bytes:
    """Write (word, definition) pairs as an .xlsx file."""
    # The reader removes the apostrophe from a definition such as "'=1", so a second one is added.
    cells = ((word, note if unguard(note) == note else f"'{note}") for word, note in rows)
    return write_workbook([EXPORT_HEADER, *cells])


def write_workbook(rows: Iterable[Sequence[object]]) -> bytes:
    """Write an .xlsx file, which opens in columns in every locale, as a CSV file does not."""
    # Only a download needs the library, so a worker starts without it.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()

    def as_cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, _NOT_XML.sub(" ", value))
        cell.data_type = "s"  # Otherwise text that begins with "=" would be stored as a formula.
        return cell

    for row in rows:
        sheet.append([None if value == "" else as_cell(value) for value in row])
    workbook.save(content := BytesIO())
    return content.getvalue()


def spreadsheet_safe(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def _cell(text: str) -> str:
    text = spreadsheet_safe(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
