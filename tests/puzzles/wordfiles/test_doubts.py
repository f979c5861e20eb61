"""Where the reader is unsure, it adds fewer words, says so, and offers the other reading."""

import pytest

from .samples import other_pairs, other_words, pairs, read, words

WEEKS = """## Week 1

Short vowels

1. pond
2. frog
3. twig

## Week 2

Silent - letters we do not say

1. knot
2. lamb
3. wren
"""


def written(source, **options):
    return [(entry.written, entry.note) for entry in read(source, phrases=True, **options).entries]


@pytest.mark.parametrize("separator", [" - ", ": ", "\t", ", "])
@pytest.mark.parametrize(
    "expected",
    [
        [
            ("polar bear", "white and furry"),
            ("sea lion", "barks loudly"),
            ("blue whale", "the largest"),
        ],
        [("der hund", "dog"), ("die katze", "cat"), ("das pferd", "horse")],
        [
            ("pomme de terre", "potato"),
            ("l'école", "school"),
            ("élève", "pupil"),
            ("grand-mère", "gran"),
        ],
    ],
    ids=["english", "german", "french"],
)
def test_phrases_keep_their_hints_and_no_hint_becomes_an_answer(expected, separator):
    text = "\n".join(map(separator.join, expected))
    assert written(text) == expected
    on_a_languages_list = read(text)
    assert {entry.word for entry in on_a_languages_list.entries} <= {"eleve"}
    phrases = [phrase for phrase, _ in expected if phrase != "élève"]
    assert [refusal.text for refusal in on_a_languages_list.refusals] == phrases


@pytest.mark.parametrize(
    "text",
    [
        "cat, dog, bee\nant, cow, hen\notter - wet, furry",
        "cat dog bee\nant cow hen\n" * 600 + "otter - wet furry",
        "der Hund - wet, furry\ndie Katze - furry, wet",
        "the very largest blue whale - wet, furry",
    ],
    ids=range(4),
)
def test_a_hint_that_looks_like_a_list_adds_no_words(text):
    for phrases in (False, True):
        assert not {"wet", "furry"} & {entry.word for entry in read(text, phrases=phrases).entries}


def test_words_that_could_name_columns_are_words_before_their_hints():
    text = "letter - a symbol\nsentence - group of words\nvowel - a, e, i, o or u\nnoun - a name"
    assert words(text) == ["letter", "sentence", "vowel", "noun"]


@pytest.mark.parametrize(("inside", "between"), [(" - ", ", "), ("\t", ";"), (",", ";")])
def test_several_cards_on_one_line(inside, between):
    text = f"otter{inside}it swims{between}badger{inside}it digs"
    assert words(text) == ["otter"]
    assert other_pairs(text, "a hint each") == [("otter", "it swims"), ("badger", "it digs")]


def test_a_first_row_that_its_capitals_set_off_is_skipped():
    text = "German,English\nlaufen,to run\nessen,to eat\nklein,small\nblau,blue"
    assert words(text) == ["laufen", "essen", "klein", "blau"]
    (doubt,) = [doubt for doubt in read(text).doubts if doubt.lines == [1]]
    assert words(text, **doubt.options)[:2] == ["german", "laufen"]


@pytest.mark.parametrize(
    "text",
    [
        "słowo;definicja\nkot;zwierzę domowe\npies;szczeka",
        "słowo - definicja\nkot - zwierzę domowe\npies - głośno szczeka",
        "Słowa\nkot\npies",
    ],
)
def test_a_header_in_any_language_is_asked_about(text):
    assert other_words(text, "on line 1 as a word") == ["kot", "pies"]


@pytest.mark.parametrize("phrases", [False, True])
def test_captions_in_a_numbered_list_are_skipped(phrases):
    assert words(WEEKS, phrases=phrases) == ["pond", "frog", "twig", "knot", "lamb", "wren"]
    assert read(WEEKS, phrases=phrases).doubts[0].lines == ([3, 11] if phrases else [11])
    assert "Silent" in other_words(WEEKS, "captions", phrases=phrases)


@pytest.mark.parametrize("text", ["cat\nhorse\nTotal", "word,count\ncat,3\nhorse,4\nTotal,7"])
def test_a_last_row_of_totals_is_skipped(text):
    assert words(text) == ["cat", "horse"]
    assert other_words(text, "could be a total") == ["cat", "horse", "Total"]


def test_a_total_that_looks_like_its_list_is_kept():
    assert words("Cat\nHorse\nTotal") == words("cat\nhorse\ntotal") == ["cat", "horse", "total"]
    assert other_words("Cat\nHorse\nTotal", "could be a total") == ["Cat", "Horse"]


def test_a_misspelt_definition_column_comes_before_notes():
    text = "Word,Definiton,Notes\notter,a river animal,\nheron,a tall bird,ask in week two"
    assert pairs(text) == [("otter", "a river animal"), ("heron", "a tall bird")]
    assert "Players will see the text in column 2 (“Definiton”)." in read(text).remarks


def test_notes_may_be_private():
    text = "Word,Notes\notter,ask Sam"
    assert "Players will see the text in column 2 (“Notes”)." in read(text).remarks
    assert other_pairs(text, "not for players") == [("otter", "")]


def test_spaces_may_part_words_or_make_a_phrase():
    assert written("red hot pan") == [("red", ""), ("hot", ""), ("pan", "")]
    assert other_words("red hot pan", "one phrase, or several", phrases=True) == ["red hot pan"]
    assert written("ice cream") == [("ice cream", "")]
    assert other_words("ice cream", "one phrase, or several", phrases=True) == ["ice", "cream"]


def test_a_table_pasted_one_cell_a_line():
    text = "otter\nit swims\nbadger\nit digs"
    assert written(text) == [("otter", "it swims"), ("badger", "it digs")]
    assert other_words(text, "Line 2 could be the hint", phrases=True) == text.splitlines()


@pytest.mark.parametrize("phrases", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "cat\nhorse\ntotal",
        "cat, dog, fish",
        "cat - pet\ndog - barks",
        "cat\ta pet\ndog\tit barks",
        "word,definition\ncat,a pet",
        "Week 3 spellings\n1. cat\n2. dog",
        "Week 1: holly, carol, angel",
    ],
)
def test_a_clear_list_raises_no_doubt(text, phrases):
    reading = read(text, phrases=phrases)
    assert reading.entries
    assert reading.doubts == reading.refusals == []
