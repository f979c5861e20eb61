import zipfile

import pytest

from puzzles.wordfiles import Entry, UnreadableList

from .samples import pairs, raw_workbook, read, words, workbook, zipped

SHARED = '<row><c t="s"><v>0</v></c></row>'
CAT = "<si><t>cat</t></si>"


def test_a_table_is_found_under_a_title_and_away_from_the_edge():
    rows = [["Pets"], [], [None, "No.", "Word", "Definition"], [None, 1, " Cat ", "a pet,\nfurry"]]
    assert read(workbook(Pets=rows)).entries == [Entry(4, "cat", "a pet,\nfurry")]


def test_booleans_are_the_words_that_were_typed():
    data = workbook(List=[[False], ["words"], [True], ["title"]])
    assert words(data) == ["false", "words", "true", "title"]


def test_a_column_of_booleans_is_neither_words_nor_notes():
    data = workbook(List=[[True, "cat", False], [True, "dog", True], [False, "bee", True]])
    assert pairs(data) == [("cat", ""), ("dog", ""), ("bee", "")]


def test_numbers_errors_and_uncalculated_formulas_are_refused():
    reading = read(workbook(List=[["cat"], [12], ["#REF!"], ["=LOWER(B1)"], ["dog"]]))
    assert [refusal.line for refusal in reading.refusals] == [2, 3, 4]


def test_whole_lines_in_one_column_are_split():
    data = workbook(List=[["word;hint"], ["cat;a pet"], ["dog;barks"]])
    assert pairs(data) == [("cat", "a pet"), ("dog", "barks")]


def test_the_first_visible_list_is_read_and_other_sheets_are_named():
    data = workbook(
        hidden=["Old"],
        About=[["Notes"], ["Words for the autumn term"]],
        Old=[["ant"], ["bee"]],
        Pets=[["cat"], ["dog"]],
        Farm=[["cow"], ["pig"]],
        Empty=[],
    )
    assert words(data) == ["cat", "dog"]
    assert "Read the sheet “Pets” only, not “About”, “Farm”." in read(data).describe()
    assert words(data, sheet="farm") == ["cow", "pig"]
    with pytest.raises(UnreadableList, match="No sheet is named “Zoo”"):
        read(data, sheet="Zoo")


def test_shared_strings_are_joined_without_their_phonetic_guide():
    strings = "<si><r><t>c</t></r><r><t>at</t></r><rPh><t>kat</t></rPh></si>"
    strings += "<si><t>a_x000A_pet</t></si>"
    rows = '<row><c t="s"><v>0</v></c><c t="s"><f>Z1</f><v>1</v></c></row>'
    assert pairs(raw_workbook(rows, strings)) == [("cat", "a\npet")]


def test_distant_rows_and_declared_dimensions_cost_nothing():
    rows = SHARED.replace("<row>", '<row r="999999999">')
    assert read(raw_workbook(rows, CAT)).entries == [Entry(999_999_999, "cat", "")]


@pytest.mark.parametrize(
    ("rows", "strings"),
    [
        pytest.param(" " * 3_000_000, "", id="bomb"),
        pytest.param(SHARED, f"<si><t>{'x' * 40_000}</t></si>", id="huge string"),
        pytest.param(SHARED * 100, f"<si><t>{'x' * 30_000}</t></si>", id="reused string"),
        pytest.param(f'<row a="{"x" * 500_000}"/>', "", id="huge attribute"),
        pytest.param("<a>" * 100 + "</a>" * 100, "", id="deep"),
        pytest.param("".join(f"<a{n}/>" for n in range(2000)), "", id="many names"),
        pytest.param("<c/>" * 220_000, "", id="many elements"),
    ],
)
def test_a_workbook_that_unpacks_too_far_is_refused(rows, strings):
    with pytest.raises(UnreadableList, match="unpacks to far more"):
        read(raw_workbook(rows, strings), max_words=366)


def test_an_archive_of_countless_members_is_refused():
    with pytest.raises(UnreadableList, match="unpacks to far more"):
        read(zipped({str(n): "" for n in range(2001)}))


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(raw_workbook(SHARED, CAT)[:-30], id="cut short"),
        pytest.param(raw_workbook(SHARED), id="missing string"),
        pytest.param(raw_workbook("<row>"), id="bad XML"),
        pytest.param(raw_workbook("", prologue='<!DOCTYPE a [<!ENTITY b "c">]>'), id="entities"),
        pytest.param(raw_workbook(SHARED, CAT, compression=zipfile.ZIP_BZIP2), id="bzip2"),
    ],
)
def test_a_damaged_workbook_is_refused(data):
    with pytest.raises(UnreadableList, match="damaged"):
        read(data)
