import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.wordfiles.writer import spreadsheet_safe, write_words

from .samples import many_words, pairs, read

WORDS = st.sampled_from(
    ["word", "words", "title", "answer", "hint", "definition", "sep"]
) | st.text("abcwz", min_size=3, max_size=12)
DEFINITIONS = (
    st.text("ab \"',;=-@#\t\r\n\v") | st.text(st.characters(codec="utf-8", exclude_characters="\0"))
).map(str.strip)


def export(rows):
    return "".join(write_words(iter(rows)))


def test_words_alone_are_one_a_line():
    assert list(write_words([("cat", ""), ("dog", "")])) == ["cat\n", "dog\n"]


def test_definitions_make_it_csv_that_other_programs_can_read():
    lines = write_words([("cat", 'a "pet", furry'), ("dog", ""), ("sum", "=1+1")])
    assert list(csv.reader(lines)) == [
        ["word", "definition"],
        ["cat", 'a "pet", furry'],
        ["dog", ""],
        ["sum", "'=1+1"],
    ]


def test_a_header_is_added_only_to_protect_the_first_word():
    assert export([("word", ""), ("cat", "")]) == "Word\nword\ncat\n"
    assert export([("word", ""), ("zebra", "")]) == "Word\nword\nzebra\n"
    assert export([("worm", ""), ("zebra", "")]) == "worm\nzebra\n"


@pytest.mark.parametrize(
    "words", [["Paris", "river", "cloud"], ["red hot pan", "big blue sea"], ["Word", "Zebra"]]
)
def test_names_and_phrases_read_back(words):
    reading = read(export((word, "") for word in words), allows_phrases=True)
    assert ([entry.written for entry in reading.entries], reading.questions) == (words, [])


@pytest.mark.parametrize("first", ["word", "words", "title", "answer"])
def test_a_long_export_keeps_its_first_word(first):
    rows = [(word, "") for word in [first, *many_words(1500)]]
    assert pairs(export(rows)) == rows


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.dictionaries(WORDS, st.just("")) | st.dictionaries(WORDS, st.just("") | DEFINITIONS))
def test_an_export_reads_back_unchanged(definitions):
    rows = list(definitions.items())
    assert pairs(export(rows).encode()) == rows


@pytest.mark.parametrize("text", ["=1", "+1", "-1", "@A", "\t=1", "\r1", " =1", "＝1", "'=1"])
def test_formulas_are_defused(text):
    assert spreadsheet_safe(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "cat", "a = b", "'tis"])
def test_other_text_is_left_alone(text):
    assert spreadsheet_safe(text) == text
