"""The text in the cells of an .xlsx workbook.

The XML is streamed here because openpyxl, even when read-only, keeps something for every row
and cannot be stopped inside a part: a full list would need several times the memory.
"""

import posixpath
import re
from array import array
from collections.abc import Callable, Iterator
from xml.sax.xmlreader import AttributesImpl

from .archive import Archive, Part, refusing_damage, too_large
from .cells import Row, is_comment
from .formats import not_a_workbook
from .limits import Limits

_WORKBOOK = "xl/workbook.xml"
_MAX_SHEETS = 200
# Text further right is beyond any list, and would make every row long.
_MAX_COLUMNS = 256
_MAX_CELL_LENGTH = 32_767
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


class Workbook:
    def __init__(self, data: bytes, limits: Limits) -> None:
        with refusing_damage():
            self._archive = Archive(data, limits)
            if _WORKBOOK not in self._archive.members:
                raise not_a_workbook(self._archive.members)
            self._archive.check_size()
            index = _Index()
            self._archive.read("xl/_rels/workbook.xml.rels", index)
            self._archive.read(_WORKBOOK, index)
            self._strings = _SharedStrings(limits.workbook_characters)
            if index.shared_strings in self._archive.members:
                self._archive.read(index.shared_strings, self._strings)
        self._sheets = index.sheets
        # One shared string can fill any number of cells, so their text has a bound of its own.
        self._characters_left = limits.workbook_characters
        self.sheet_names = list(index.sheets)

    def rows(self, sheet_name: str) -> Iterator[Row]:
        """The rows that hold anything. A comment is a row with no cells."""
        sheet = _Sheet(self._strings, self._spend)
        with refusing_damage():
            for _ in self._archive.stream(self._sheets[sheet_name], sheet):
                yield from sheet.rows
                sheet.rows.clear()

    def _spend(self, characters: int) -> None:
        self._characters_left -= characters
        if self._characters_left < 0:
            raise too_large()


class _Index(Part):
    """Finds the visible sheets, in order, and the shared strings."""

    def __init__(self) -> None:
        super().__init__()
        self.paths: dict[str, str] = {}
        self.sheets: dict[str, str] = {}
        self.shared_strings = ""

    def opened(self, name: str, attributes: AttributesImpl) -> None:
        if name == "Relationship":
            path = posixpath.normpath(posixpath.join("/xl", attributes["Target"][:200]))[1:]
            if attributes["Type"].endswith("/worksheet"):
                self.paths[attributes["Id"][:200]] = path
            elif attributes["Type"].endswith("/sharedStrings"):
                self.shared_strings = path
        elif name == "sheet" and attributes.get("state", "visible") == "visible":
            for key, value in attributes.items():
                if key.endswith(":id") and value in self.paths:
                    self.sheets[attributes["name"][:200]] = self.paths[value]
        if max(len(self.paths), len(self.sheets)) > _MAX_SHEETS:
            raise too_large()


class _Text(Part):
    """Gathers the text of a cell or shared string, without its phonetic guide."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.is_listening = self.is_phonetic = False

    def characters(self, content: str) -> None:
        if self.is_listening and not self.is_phonetic:
            self.text += content
            if len(self.text) > _MAX_CELL_LENGTH:
                raise too_large()

    def take_text(self) -> str:
        text, self.text = self.text, ""
        if "_x" in text:
            return _ESCAPE.sub(lambda code: chr(int(code[1], 16) or 0xFFFD), text)
        return text


class _SharedStrings(_Text):
    """Kept in one buffer, which takes a fifth of the memory of a list of strings."""

    def __init__(self, max_size: int) -> None:
        super().__init__()
        self.max_size = max_size
        self.buffer = bytearray()
        self.ends = array("I", [0])

    def __getitem__(self, index: int) -> str:
        return self.buffer[self.ends[index] : self.ends[index + 1]].decode()

    def opened(self, name: str, attributes: AttributesImpl) -> None:
        self.is_listening = name == "t"
        self.is_phonetic |= name == "rPh"

    def closed(self, name: str) -> None:
        self.is_listening = False
        if name == "si":
            self.is_phonetic = False
            self.buffer += self.take_text().encode()
            self.ends.append(len(self.buffer))
            if len(self.buffer) > self.max_size:
                raise too_large()


class _Sheet(_Text):
    """Goes by the cells that are there, never by the size that the sheet declares."""

    def __init__(self, strings: _SharedStrings, spend: Callable[[int], None]) -> None:
        super().__init__()
        self.strings = strings
        self.spend = spend
        self.rows: list[Row] = []
        self.cells: list[str] = []
        self.line = self.column = 0
        self.kind = ""
        self.has_formula = False

    def opened(self, name: str, attributes: AttributesImpl) -> None:
        self.is_listening = name in ("v", "t")
        if name == "c":
            reference = attributes.get("r")
            self.column = _column_number(reference) if reference else self.column + 1
            self.kind = attributes.get("t", "n")
            self.has_formula = self.is_phonetic = False
        elif name == "row":
            self.line = max(self.line + 1, int(attributes.get("r", "0")[:9]))
            self.column = 0
        elif name == "f":
            self.has_formula = True
        elif name == "rPh":
            self.is_phonetic = True

    def closed(self, name: str) -> None:
        self.is_listening = False
        if name == "c":
            value = self._value()
            self.spend(len(value))
            if value.strip() and len(self.cells) < self.column <= _MAX_COLUMNS:
                gap = self.column - len(self.cells) - 1
                self.spend(gap)
                self.cells += [""] * gap + [value]
        elif name == "row" and self.cells:
            text = "\t".join(self.cells)
            self.rows.append(Row(self.line, [] if is_comment(text) else self.cells, text))
            self.cells = []

    def _value(self) -> str:
        text = self.take_text()
        if not text:
            # A formula that was never calculated must not vanish like an empty cell.
            return "#N/A" if self.has_formula and self.kind != "str" else ""
        if self.kind == "s":
            return self.strings[int(text)]
        if self.kind == "b":
            # A spreadsheet turns the words "true" and "false" into booleans.
            return "TRUE" if text in ("1", "true") else "FALSE"
        return text


def _column_number(reference: str) -> int:
    number = 0
    for letter in reference.rstrip("0123456789")[:4]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
