"""Shorthand for reading, and workbooks to read."""

import io
import zipfile

import openpyxl

from puzzles.alphabet import Alphabet
from puzzles.wordfiles import read_words

ENGLISH = Alphabet("abcdefghijklmnopqrstuvwxyz")


def read(source, **options):
    return read_words(source, ENGLISH, **options)


def words(source, **options):
    """The words of a list that has no faults."""
    return [word for word, _ in pairs(source, **options)]


def pairs(source, **options):
    reading = read(source, **options)
    assert reading.refusals == []
    return [(entry.word, entry.note) for entry in reading.entries]


def many_words(count):
    return ["".join(chr(ord("a") + int(digit)) for digit in f"{n:06}") for n in range(count)]


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return file.getvalue()


def raw_workbook(rows, strings="", prologue="", compression=zipfile.ZIP_DEFLATED):
    """A workbook from the XML of its rows and shared strings, as Excel lays them out."""
    members = {
        "xl/workbook.xml": '<workbook><sheets><sheet name="S" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": (
            '<Relationships><Relationship Id="a" Type="x/worksheet" Target="worksheets/s.xml"/>'
            '<Relationship Id="b" Type="x/sharedStrings" Target="/xl/strings.xml"/></Relationships>'
        ),
        "xl/worksheets/s.xml": (
            f'{prologue}<worksheet><dimension ref="A1:XFD1048576"/>'
            f"<sheetData>{rows}</sheetData></worksheet>"
        ),
        "xl/strings.xml": f"<sst>{strings}</sst>",
    }
    return zipped(members, compression)
