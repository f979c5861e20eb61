"""Responses that the browser saves as files, such as spreadsheets."""

import csv
from collections.abc import Iterable, Sequence

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header

from puzzles.wordfiles.writer import WORKBOOK_TYPE, spreadsheet_safe, write_workbook


def attachment(response: HttpResponse, filename: str) -> HttpResponse:
    response["Content-Disposition"] = str(content_disposition_header(True, filename))
    return response


def table_download(name: str, extension: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    write = {"csv": _csv_response, "xlsx": _workbook_response}[extension]
    # Formulas and programs read these files, so their text is never translated.
    with translation.override(settings.LANGUAGE_CODE):
        response = write([_yes_or_no(value) for value in row] for row in rows)
    return attachment(response, f"{name}.{extension}")


def _yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


def _workbook_response(rows: Iterable[Sequence[object]]) -> HttpResponse:
    return HttpResponse(write_workbook(rows), content_type=WORKBOOK_TYPE)


def _csv_response(rows: Iterable[Sequence[object]]) -> HttpResponse:
    # Excel reads UTF-8 only after a byte-order mark.
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")
    # Some spreadsheets also split cells at semicolons. Quoting stops text such as "x;=1+1" from
    # being split into a cell that runs as a formula.
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(spreadsheet_safe(cell) if isinstance(cell, str) else cell for cell in row)
    return response
