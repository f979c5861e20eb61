"""Lists written in every form that the manual names, and read back."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from .samples import read, settled_outlines, workbook

WORDS = ["cat", "bee", "frog", "wren", "otter", "heron", "badger", "dolphin", "kingfisher"]
HINTS = ["a pet", "it swims, and dives", "lives by a river", "number 1 in the pond", "very small"]
CARDS = st.lists(
    st.tuples(st.sampled_from(WORDS), st.sampled_from(HINTS)),
    min_size=3,
    unique_by=lambda card: card[0],
)


def lines(pattern, top=""):
    return lambda cards: (
        top
        + "".join(
            pattern.format(word=word, hint=hint, n=n) + "\n"
            for n, (word, hint) in enumerate(cards, 1)
        )
    )


def one_line(between, last=None, label=""):
    def write(cards):
        *others, final = (word for word, _ in cards)
        return label + between.join(others) + (last or between) + final

    return write


WORDS_ALONE = {
    "plain": lines("{word}"),
    "numbered": lines("{n}. {word}"),
    "bulleted": lines("• {word}"),
    "titled": lines("{word}", "Week 3 spellings\n"),
    "headed": lines("{word}", "Animals:\n"),
    "commented": lines("{word}\n\n// checked", "# May\n"),
    "commas": one_line(", "),
    "spaces": one_line(" "),
    "labelled": one_line(", ", label="Week 1: "),
    "and": one_line(", ", " and ", "ant, "),
}
WITH_HINTS = {
    "dash": lines("{word} - {hint}"),
    "colon": lines("{word}: {hint}"),
    "comma": lines("{word}, {hint}"),
    "brackets": lines("{word} ({hint})"),
    "tab": lines("{word}\t{hint}"),
    "numbered dash": lines("{n}. {word} - {hint}"),
    "csv": lines('{word},"{hint}"', "word,definition\n"),
    "bare csv": lines('{n},{word},"{hint}"'),
    "semicolons": lines("{hint};{word}", "sep=;\nClue;Answer\n"),
    "markdown": lines("| {word} | {hint} |", "| Word | Hint |\n|---|---|\n"),
    "anki": lines("{word}\t<i>{hint}</i>", "#separator:tab\n#html:true\n"),
}


@pytest.mark.parametrize("form", [*WORDS_ALONE, *WITH_HINTS])
@settings(derandomize=True, deadline=None, database=None, max_examples=20)
@given(
    cards=CARDS,
    case=st.sampled_from([str.lower, str.upper, str.title]),
    ending=st.sampled_from(["\n", "\r\n", " \r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    phrases=st.booleans(),
)
def test_every_form_reads_back(form, cards, case, ending, encoding, phrases):
    text = (WORDS_ALONE | WITH_HINTS)[form]([(case(word), hint) for word, hint in cards])
    expected = [(word, hint if form in WITH_HINTS else "") for word, hint in cards]
    expected = [("ant", ""), *expected] if form == "and" else expected
    data = text.replace("\n", ending).encode(encoding)
    wanted = "|".join("=".join(filter(None, pair)) for pair in expected)
    assert wanted in settled_outlines(data, allows_phrases=phrases)


@settings(derandomize=True, deadline=None, database=None, max_examples=4)
@given(cards=CARDS, top=st.sampled_from([[], [("Word", "Hint")]]))
def test_a_workbook_reads_back(cards, top):
    assert [(each.text, each.hint) for each in read(workbook(S=top + cards)).entries] == cards
