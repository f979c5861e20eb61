"""Split lines into cells at a given separator, and take the decoration off a cell."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from string import ascii_lowercase
from typing import NamedTuple

from puzzles.wordfiles.reading import MAX_WORDS, SPARE_ROWS

DELIMITERS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ","}
# With "lines", each line has a word, and perhaps a dash or a colon and then a hint.
SEPARATORS = ["lines", "spaces", "cards", "alternate", *DELIMITERS]
# A longer cell cannot be a word, so the reader does not try to spell it.
MAX_WORD_CELL = 100
_MAX_LINES_IN_A_CELL = 150
# A spreadsheet turns a typed "true", "waar" or "falso" into a boolean, which arrives as a formula.
BOOLEANS = {"=TRUE()": "true", "=FALSE()": "false"}

# This matches "1.", "(2)", "3 - ", "a)", "[x]" and bullets, including Word's U+F0A7 and U+F0B7.
LIST_MARKER = re.compile(
    r"""\s*+(?: [(\#]?\d{1,7}(?:\s?[.):]++(?!\d)|\s?[-–—](?=\s)|(?=[ \xa0]{2}))
              | \(?(?:[a-zA-Z]|[ivx]{2,4})(?:\)(?=\s)|\.(?=\t|\s\s))
              | (?:[-*]\s)?\[[ xX]?\]
              | [-–—*+>•◦‣⁃∙·●○■□▪☐✓✔➢→\uf0a7\uf0b7](?!\*)
        )\s*+""",
    re.VERBOSE,
)
# "3" and "T." may number a list, but in "3 blind mice" and "T. rex" they belong to the word.
_COUNTER = re.compile(r"\#?(\d{1,7}|(?:[a-zA-Z]|[ivx]{2,4})(?=\.))\.?[ \xa0]")
# Comments, code fences, ruled lines, Excel's "sep=;" and headings that end in a colon are skipped.
_NOT_AN_ENTRY = re.compile(
    r"""\s*+(?: \#(?![ ]*[,;|\t]|\d) | // | ``` | "?sep=
              | (?:[-=_*~|:]{3}|[\[\]])[-=_*~|:+,;\s]*+$
              | [^,;|\t:]{1,200}+:[,;|"*\s]*+$ )""",
    re.VERBOSE,
)
# A hyphen with no space beside it is part of a word, as in "well-known".
_WORD_AND_HINT = re.compile(
    r"((?:\([^()]{0,40}\)|[^(]){1,100}?)(?:\s*\t|\s+[-–—]+>?|--?>?\s|\s/\s|[–—→]|:|=>?|\s\s(?![-–—=:(]))(.*)"
)
_WORD_AND_ASIDE = re.compile(r"([^,(]{1,100}?)(?:\s\((.*)\)$|, (?=[^,]*[^,\s] \S)(.*))")
DASH = re.compile(r"\s[-–—=]\s|:\s")
# This matches a label such as "Week 1:" in front of several words.
_NUMBERED_LABEL = re.compile(r"^[-•* ]*[^\W\d][\w ]{0,30} \d+(?::| [-–—]) (?=[^\t,;]+[,;] ?\w)")
_AND = re.compile(r"(?:(\w+) )?(?:and|&) (\w+)\.?", re.IGNORECASE)
_HTML = re.compile(r"</\w+>|<br|<img|&#?\w+;|\[sound:")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad"))
_QUOTED = re.compile(r"""(?:["'“‘„«`]|\*\*)(.+?)(?:["'”’“»`]|\*\*)""")


class Row(NamedTuple):
    line: int
    # A comment or a heading has no cells.
    cells: list[str]
    text: str

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_rows(lines: list[str], separator: str, *, strips_html: bool = True) -> Iterator[Row]:
    """Give a row for each line that is not blank."""
    index = 0
    while index < len(lines):
        text, used = lines[index], 1
        if text.isalpha() and separator != "alternate":
            yield Row(index + 1, [text], text)
        elif _NOT_AN_ENTRY.match(text):
            yield Row(index + 1, [], text)
        elif text.strip(' \t\xa0,;"'):
            records, used = _split(lines, index, separator)
            for cells in records:
                cells = [strip_html(cell) if strips_html else cell for cell in cells]
                if any(cells := [cell.strip() for cell in cells]):
                    yield Row(index + 1, cells, text)
        index += used


def _split(lines: list[str], index: int, separator: str) -> tuple[list[list[str]], int]:
    """Give the records that start on this line, and the number of lines that they take."""
    text = _NUMBERED_LABEL.sub("", lines[index])
    if separator in DELIMITERS:
        if separator == "comma" and "," not in text:
            text = text.replace("،", ",")
        following = lines[index + 1 : index + _MAX_LINES_IN_A_CELL] if '"' in text else []
        cells, used = _split_csv([text, *following], DELIMITERS[separator])
        if not lines[index + used - 1].endswith('"'):
            cells[-1] = _without_padding(cells[-1])
        return [cells], used
    if separator == "spaces":
        return [text.split(maxsplit=MAX_WORDS + SPARE_ROWS)], 1
    if separator == "cards":
        cards = text.split(";" if ";" in text else ",")
        return [split_at_hint(card.replace(",", "\t", not DASH.search(card))) for card in cards], 1
    if separator == "alternate":
        return [[text, *lines[index + 1 : index + 2]]], 2
    return [split_at_hint(text)], 1


def _split_csv(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    tight = re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', lines[0])
    for attempt in (lines, [tight]):
        ended = (f"{line}\n" for line in attempt)
        reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            return next(reader) or [""], reader.line_num
    # A stray quotation mark is only text, and must not swallow the lines below it.
    return lines[0].split(delimiter), 1


def _without_padding(text: str) -> str:
    """Take off the separators with which a spreadsheet pads a short row."""
    text = text.rstrip(",; ")
    # The first semicolon may have ended an HTML entity.
    return f"{text};" if re.search(r"&(?:nbsp|amp|quot|#\w+)$", text[-10:]) else text


def split_at_hint(text: str) -> list[str]:
    """Split a typed line such as "cat - a pet", "cat (a pet)" or "cat, a pet"."""
    text = _without_padding(without_marker(text))
    found = _WORD_AND_HINT.match(text) or _WORD_AND_ASIDE.match(text)
    return [part for part in found.groups() if part is not None] if found else [text]


def items_in(row: Row) -> list[str]:
    """List the words of a row such as "Animals: cat, dog and bee"."""
    cells = row.filled
    label = next((n for n, cell in enumerate(cells[:4]) if cell.endswith(":")), -1)
    first, *others = cells[label + 1 :] or cells
    *cells, last = [first.rpartition(": ")[2], *others]
    joined = _AND.fullmatch(last) if cells else None
    cells += filter(None, joined.groups()) if joined else [last]
    return [cell for cell in cells if not LIST_MARKER.fullmatch(cell) and not cell.isdecimal()]


def without_marker(text: str) -> str:
    marker = LIST_MARKER.match(text)
    return (text[marker.end() :] if marker else text).strip()


def is_numbered(cells: list[str]) -> bool:
    """Say whether most cells start with a number, or with letters that count from "a." or "i."."""
    labels = [found[1].lower() for cell in cells if (found := _COUNTER.match(cell))]
    if len(labels) < 2 or 2 * len(labels) <= len(cells):
        return False
    is_roman = labels[:2] == ["i", "ii"]
    return is_roman or all(
        label.isdecimal() or before + label in ascii_lowercase or label == "a" != before
        for before, label in pairwise(["-", *labels])
    )


def bare_word(cell: str, *, strips_counter: bool = True) -> str:
    """Take off the numbers, bullets, quotes and notes such as "(m)" that surround a word."""
    if cell.isalpha() or len(cell) > MAX_WORD_CELL:
        return cell
    word = without_marker(cell.translate(_INVISIBLE)).removeprefix("[").rstrip(".,;،] ")
    if strips_counter and (counter := _COUNTER.match(word)):
        word = word[counter.end() :]
    word = re.sub(r"(?<=\w)(?: ?\([\w. ]{1,5}\)|, ¨?-\w{0,3})$", "", word)
    quoted = _QUOTED.fullmatch(word)
    return quoted[1].strip() if quoted else word or cell


def strip_html(cell: str) -> str:
    if not _HTML.search(cell):
        return cell
    from bs4 import BeautifulSoup, ParserRejectedMarkup

    try:
        soup = BeautifulSoup(f"<p>{cell[:4000]}", "html.parser")
    except ParserRejectedMarkup:
        return cell
    for tag in soup.find_all(["br", "div", "p", "li", "td"]):
        tag.insert_before(" ")
    return " ".join(re.sub(r"\[sound:[^\[\]]*\]", "", soup.get_text()).split())
