"""Read a workbook or a Word document, and print one JSON value a line.

The first value is the list of sheets, and each of the others is a line of text. This file runs
as a child process, because one distant cell in a tiny workbook can cost gigabytes of memory.
"""

import csv
import io
import json
import resource
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

TOO_LARGE = 3


def main(sheet: str, max_lines: int, memory: int, seconds: int, output: int) -> None:
    caps = {resource.RLIMIT_DATA: memory, resource.RLIMIT_CPU: seconds, resource.RLIMIT_CORE: 0}
    for kind, cap in caps.items():
        with suppress(ValueError):  # Setting a limit fails on macOS, or if it is already lower.
            resource.setrlimit(kind, (cap, cap))
    data = sys.stdin.buffer.read()
    values = read_docx(data) if b"word/document" in data else read_workbook(data, sheet)
    # One line more than the limit is enough for the server to refuse the list.
    for value in islice(values, max_lines + 2):
        output -= sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode() + b"\n")
        if output < 0:
            raise MemoryError


def read_docx(data: bytes) -> Iterator[object]:
    import docx
    from docx.table import Table

    yield []
    for block in docx.Document(io.BytesIO(data)).iter_inner_content():
        if isinstance(block, Table):
            for row in block.rows:
                # A merged cell is given once for each column that it spans.
                cells = dict.fromkeys(row.cells)
                yield join_cells([" ".join(cell.text.split()) for cell in cells])
        elif block.style and (block.style.name or "").startswith(("Title", "Heading")):
            yield f"# {block.text}"
        else:
            yield from block.text.split("\n")


def read_workbook(data: bytes, wanted: str) -> Iterator[object]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    ranks = {}
    for each in book.sheets_metadata:
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(each.name)
            if sheet.start:
                rows = islice(sheet.iter_rows(), sheet.start[0] + 30)
                rows_with_words = sum(any(str(cell).isalpha() for cell in row) for row in rows)
                is_wanted = each.name.strip().casefold() == wanted.strip().casefold()
                ranks[each.name] = (is_wanted, rows_with_words > 1)
            del sheet  # Two large sheets at once could pass the memory cap.
    names = sorted(ranks, key=ranks.__getitem__, reverse=True)
    sheet = book.get_sheet_by_name(names[0])
    yield names
    margin = [""] * (sheet.start or (0, 0))[1]
    for row in sheet.iter_rows():
        cells = [text_of(value) for value in row]
        # A single column may hold whole lines, such as "cat - a pet".
        yield join_cells(margin + cells) if sheet.width > 1 else " ".join("".join(cells).split())


def text_of(value: object) -> str:
    if isinstance(value, bool):  # A boolean becomes a formula, so that it is not read as a word.
        return "=TRUE()" if value else "=FALSE()"
    return str(value).removesuffix(".0" if isinstance(value, float) else "").replace("\0", "")


def join_cells(cells: list[str]) -> str:
    csv.writer(line := io.StringIO(), delimiter="\t").writerow(cells)
    return line.getvalue().removesuffix("\r\n").rstrip("\t")


if __name__ == "__main__":
    try:
        main(**json.loads(sys.argv[1]))
    except MemoryError:
        sys.exit(TOO_LARGE)
