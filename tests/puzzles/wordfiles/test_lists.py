"""Lists of words alone."""

import pytest

from puzzles.alphabet import Alphabet
from puzzles.wordfiles import Entry, read_words
from puzzles.wordfiles.results import Refusal

from .samples import many_words, read, words


@pytest.mark.parametrize(
    "text",
    [
        "cat\nhorse\nfish\nbee\n",
        "cat\r\nhorse\rfish\vbee",
        "\n\n  CAT \n\n\tHorse\xa0\n \n\u200bfish\n\ufeffbee\n,,\n",
        "cat,horse,fish,bee",
        "cat, horse, fish, bee.",
        "cat; horse; fish;\nbee",
        "cat, horse,\nfish, bee",
        "cat,\nhorse,\nfish,\nbee",
        "cat\thorse\tfish\tbee",
        "cat horse fish bee",
        "cat horse fish\nbee",
        "1. cat 2. horse 3. fish 4. bee",
        "1. cat\n2) horse\n(3) fish\n4 - bee",
        "1.\tcat\n2.\thorse\n3.\tfish\n4.\tbee",
        "a) cat\nb) horse\nc) fish\nd) bee",
        "• cat\n- horse\n*fish\n- [x] bee",
        "1,cat\n2,horse\n3,fish\n4,bee",
        "1\tcat\n2\thorse\n3\tfish\n4\tbee",
        "1 cat\n2 horse\n3 fish\n4 bee",
        "cat 120\nhorse 80\nfish 7\nbee 1",
        "cat;1,5\nhorse;2,5\nfish;0,5\nbee;1",
        "noun,cat\nnoun,horse\nnoun,fish\nnoun,bee",
        '"cat"\n“horse”\n**fish**\n""\n\'bee\'',
        '["cat", "horse", "fish", "bee"]',
        '[\n  "cat",\n  "horse",\n  "fish",\n  "bee"\n]',
        "```\ncat\nhorse\n---\n# wet ones\nfish\nbee\n```",
    ],
)
def test_every_way_of_writing_a_list_gives_the_same_words(text):
    assert words(text) == ["cat", "horse", "fish", "bee"]


def test_entries_keep_their_lines_and_repeats_are_set_aside():
    reading = read("cat\n\ndog\nCAT\n")
    assert reading.entries == [Entry(1, "cat", ""), Entry(3, "dog", "")]
    assert reading.repeats == [Entry(4, "cat", "")]


def test_every_faulty_line_is_named_with_its_reason():
    reading = read("ice cream\ncat\nox\nb3e\nwell-known\nhippopotamuses\ndog\n")
    assert [entry.word for entry in reading.entries] == ["cat", "dog"]
    phrase = "This is a phrase, which a language’s lists cannot hold."
    assert reading.refusals == [
        Refusal(1, "ice cream", f"{phrase} Only letters, please: a space is not one."),
        Refusal(3, "ox", "Too short: a word has 3 to 12 letters."),
        Refusal(4, "b3e", "Only letters, please: 3 is not one."),
        Refusal(5, "well-known", f"{phrase} Only letters, please: - is not one."),
        Refusal(6, "hippopotamuses", "Too long: a word has 3 to 12 letters."),
    ]


def test_a_phrase_among_commas_is_refused_alone():
    reading = read("cat, dog, ice cream, fish")
    assert [entry.word for entry in reading.entries] == ["cat", "dog", "fish"]
    assert [refusal.text for refusal in reading.refusals] == ["ice cream"]


def test_phrases_on_their_own_lines_are_not_cut_into_words():
    reading = read("ice cream\nhot dog\nfish")
    assert [refusal.text for refusal in reading.refusals] == ["ice cream", "hot dog"]


def test_refused_text_is_short_and_safe_for_a_terminal():
    (refusal,) = read("cat\n\x1b[31m" + "x" * 100_000).refusals
    assert len(refusal.text) == 60
    assert refusal.text.isprintable()


def test_the_alphabet_decides_which_letters_are_kept():
    spanish = Alphabet("abcdefghijklmnñopqrstuvwxyz")
    reading = read_words("Palabra\nNIÑO\ncafé", spanish)
    assert [entry.word for entry in reading.entries] == ["niño", "cafe"]


def test_one_very_long_line_is_read_to_its_end():
    assert words(", ".join(many_words(5000))) == many_words(5000)


def test_several_words_far_down_a_plain_list_are_not_taken_for_a_hint():
    reading = read("\n".join([*many_words(1500), "cat, dog", "bee - it stings"]))
    assert [refusal.text for refusal in reading.refusals] == ["cat, dog"]
    assert reading.entries[-1] == Entry(1502, "bee", "it stings")


@pytest.mark.parametrize("source", ["", b"", " \n\n", "word,definition\n"])
def test_an_empty_list_has_no_words(source):
    assert words(source) == []


def test_entries_keep_their_spelling():
    assert read("Café\nCAT").entries == [Entry(1, "cafe", "", "Café"), Entry(2, "cat", "", "")]


def test_a_caller_may_allow_phrases_and_longer_answers():
    reading = read("cat\nIce cream\nhippopotamuses\nwell-known", phrases=True)
    assert [(entry.word, entry.written) for entry in reading.entries[1:]] == [
        ("icecream", "Ice cream"),
        ("hippopotamuses", "hippopotamuses"),
        ("wellknown", "well-known"),
    ]
