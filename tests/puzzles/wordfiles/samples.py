"""Shorthand for reading lists, and makers of workbooks and documents."""

import io
import zipfile

import docx
import openpyxl
import xlwt

from puzzles.models import Language
from puzzles.shipped.manifest import manifest_of
from puzzles.wordfiles.reader import Reader
from puzzles.wordfiles.reading import Options, Rules

RULES = Rules.__dataclass_fields__.keys()


def read(source, language="en", **given):
    """Read a list in a shipped language, with any of the rules and options."""
    language = Language(code=language, **manifest_of(language).language_fields)
    rules = Rules(**{name: given.pop(name) for name in RULES & given.keys()})
    given |= {
        name: str(given[name]) for name in ("column", "note_column") if given.get(name) is not None
    }
    return Reader(language, rules).read(source, Options(**given))


def pairs(source, **given):
    """Give the words and hints of a list that has no faults and raises no question."""
    reading = read(source, **given)
    assert [entry for entry in reading.entries if not entry.is_ready] == []
    assert reading.questions == []
    return [(entry.letters, entry.hint) for entry in reading.entries]


def words(source, **given):
    return [word for word, _ in pairs(source, **given)]


def outline(reading):
    """Write a reading as "cat=a pet|dog|!b4d", where "!" marks a row that would be left out."""
    return "|".join(
        ("" if entry.is_ready else "!") + entry.text.lower() + (entry.hint and f"={entry.hint}")
        for entry in reading.entries
    )


def settled_outlines(source, depth=3, **given):
    """Give every reading to which answering the reader's questions leads."""
    reading = read(source, **given)
    if not reading.questions:
        return {outline(reading)}
    assert depth, f"No answer settles {reading.questions[0]}"
    answers = reading.questions[0].answers
    return set().union(
        *(settled_outlines(source, depth - 1, **given | answer.options) for answer in answers)
    )


def word_document(*blocks):
    """Make a .docx file. A string is a paragraph, a pair has its style, and a list is a table."""
    document, file = docx.Document(), io.BytesIO()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(len(block), len(block[0]))
            for row, texts in zip(table.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        else:
            document.add_paragraph(*([block] if isinstance(block, str) else block))
    document.save(file)
    return file.getvalue()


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


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def raw_workbook(rows, strings="", book="xl/workbook.xml", strings_name="sharedStrings.xml"):
    """A workbook from the XML of its rows and shared strings, as Excel lays them out."""
    folder, name = book.split("/")
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

    def links(**targets):
        items = (
            f'<Relationship Id="{k}" Type="{kinds}/{k}" Target="{v}"/>' for k, v in targets.items()
        )
        return f"<Relationships>{''.join(items)}</Relationships>"

    members = {
        "_rels/.rels": links(officeDocument=book),
        book: (
            f'<workbook xmlns:r="{kinds}">'
            '<sheets><sheet name="S" sheetId="1" r:id="worksheet"/></sheets></workbook>'
        ),
        f"{folder}/_rels/{name}.rels": links(
            worksheet="worksheets/s.xml", sharedStrings=strings_name
        ),
        f"{folder}/worksheets/s.xml": (
            f'<worksheet><dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData></worksheet>'
        ),
        f"{folder}/{strings_name}": f"<sst>{strings}</sst>",
    }
    return zipped(members)


def open_document(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    table = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<table:table table:name="S">{table}</table:table>',
    }
    return zipped(members)


def old_workbook(rows):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("S")
    for line, row in enumerate(rows):
        for column, cell in enumerate(row):
            sheet.write(line, column, cell)
    book.save(file)
    return file.getvalue()
