"""Each table is also a workbook, which opens in columns whatever Excel's locale is."""

from decimal import Decimal
from io import BytesIO

from openpyxl import load_workbook

from game.common.downloads import table_download
from tests.support import club_words, csv_of, soup


def sheet_of(response):
    return load_workbook(BytesIO(response.content)).active


def assert_offers_the_csv_as_a_workbook(owner, page):
    links = soup(owner.get(page))
    workbook = owner.get(links.select_one("a[href*='results.xlsx']")["href"])
    assert workbook["Content-Disposition"].endswith('.xlsx"')
    headings, *rows = (
        ["" if value is None else str(value) for value in row] for row in sheet_of(workbook).values
    )
    from_csv = csv_of(owner.get(links.select_one("a[href*='results.csv']")["href"]))
    assert from_csv
    assert [dict(zip(headings, row, strict=True)) for row in rows] == from_csv


def test_a_puzzles_results(ann, bob):
    puzzle = ann.create("crane")
    bob.play(puzzle, "trace", "crane")
    assert_offers_the_csv_as_a_workbook(ann, f"/mine/{puzzle.pk}/")
    assert bob.get(f"/mine/{puzzle.pk}/results.xlsx").status_code == 404


def test_a_clubs_results(ann, bob):
    club = ann.start_club("crane")
    bob.join(club, "Zoë")
    bob.play(club_words(club)[0], "trace", "crane")
    assert_offers_the_csv_as_a_workbook(ann, f"/mine/{club.pk}/")
    assert bob.get(f"/mine/{club.pk}/club/results.xlsx").status_code == 404


def test_text_stays_text_and_numbers_are_numbers():
    texts = ["=1+1", "#N/A", "1/2", "<r>&</r>"]
    (row,) = sheet_of(table_download("a", "xlsx", [[*texts, "a\x01b", 3, Decimal("1.250")]])).rows
    assert [cell.value for cell in row] == [*texts, "a b", 3, 1.25]
    assert "".join(cell.data_type for cell in row) == "sssssnn"
