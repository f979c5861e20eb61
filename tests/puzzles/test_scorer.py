import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.scorer import Mark, score

CODES = {Mark.CORRECT: "G", Mark.PRESENT: "Y", Mark.ABSENT: "-"}


def pattern(guess, answer):
    return "".join(CODES[mark] for mark in score(guess, answer))


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("apple", "alley", "GY-Y-"),
        ("crane", "arena", "YGYG-"),
        ("crane", "eerie", "--Y-G"),
        ("abbey", "bobby", "Y-G-G"),
        ("erase", "speed", "Y-YY-"),
        ("abide", "speed", "--Y-Y"),
        ("sueño", "sueno", "GGG-G"),
    ],
)
def test_known_cases(answer, guess, expected):
    assert pattern(guess, answer) == expected


@st.composite
def word_pairs(draw):
    length = draw(st.integers(3, 12))
    words = st.text("abcñ", min_size=length, max_size=length)
    return draw(words), draw(words)


@given(word_pairs())
def test_agrees_with_the_rule_stated_by_counting(pair):
    """The nth misplaced copy of a letter is present if the answer has n unmatched copies."""
    guess, answer = pair
    misses = [i for i in range(len(guess)) if guess[i] != answer[i]]
    expected = ["G"] * len(guess)
    for i in misses:
        nth = sum(guess[j] == guess[i] for j in misses if j <= i)
        expected[i] = "Y" if nth <= sum(answer[j] == guess[i] for j in misses) else "-"
    assert pattern(guess, answer) == "".join(expected)


def test_words_of_different_lengths_are_refused():
    with pytest.raises(ValueError, match="4 letters"):
        score("cran", "crane")
