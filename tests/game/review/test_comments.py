import pytest
from hypothesis import given

from game.play.rules import Clues
from game.review.comments import comment, ignored_clue, ignored_clue_sentence
from puzzles.alphabet import Alphabet
from puzzles.scorer import score
from tests.game.review.support import word_lists

ALPHABET = Alphabet("abcdefghijklmnopqrstuvwxyz")


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "slip"),
    [
        ("crane", "store", "reach", "does not keep E in fifth place"),
        ("crane", "about", "chile", "lacks the letter A that you had found"),
        ("erase", "speed", "raise", "lacks two Es that you had found"),
        ("crane", "moist", "trace", "uses T, which you had ruled out"),
        ("abide", "speed", "hedge", "has an extra E when the word has only one"),
        ("crane", "about", "aside", "tries A in first place again"),
    ],
)
def test_names_the_clue_that_was_ignored(answer, earlier, guess, slip):
    found, word = ignored_clue(guess, Clues.after([earlier], answer)), guess.upper()
    assert ignored_clue_sentence(found, guess, ALPHABET, was_useful=True) == (
        f"{word} {slip}, so it could not win, but it was a smart way to test letters."
    )
    assert ignored_clue_sentence(found, guess, ALPHABET, was_useful=False) == (
        f"It is easily missed, but {word} {slip}, so it could not be the answer."
    )


@given(word_lists(letters="abc"))
def test_finds_a_slip_exactly_when_the_guess_does_not_fit_the_marks(texts):
    answer, earlier = texts[0], texts[1:3]
    clues = Clues.after(earlier, answer)
    for guess in texts:
        fits = all(score(word, guess) == score(word, answer) for word in earlier)
        assert (ignored_clue(guess, clues) is None) is fits


@pytest.mark.parametrize(
    ("guess", "earlier", "facts", "expected"),
    [
        ("crane", "", {"before": 1917}, "Right first time, with one chance in 1,917!"),
        ("crane", "moist", {"before": 1}, "Only one word was left, and you found it."),
        ("crane", "moist", {}, "you found it among 40 possible answers."),
        ("moist", "moist", {}, "You had tried MOIST already"),
        ("trace", "moist", {"skill": 30}, "It is easily missed, but TRACE uses T"),
        ("trace", "moist", {"skill": 95}, "a smart way to test letters."),
        ("crare", "moist", {"before": 3, "was_possible": False}, "not on the list of answers."),
        ("crave", "moist", {"before": 2}, "It was fifty-fifty"),
        ("crave", "moist", {"is_last": True}, "as likely as any of the 40 words left."),
        ("slate", "", {"skill": 100}, "Just what the solver would have played, and it ruled"),
        ("trace", "", {"skill": 100, "left": 1}, "the solver’s, and it left only the answer."),
        ("trace", "", {"skill": 90, "luck": 10}, "A strong choice, but the letters did not"),
        ("trace", "", {"luck": 90}, "A sound choice, and luck was on your side."),
        ("fuzzy", "", {"skill": 20, "luck": 90}, "A long shot, but it paid off."),
        ("fuzzy", "", {"skill": 20}, "but it still ruled out 30 of 40 words."),
        ("fuzzy", "", {"skill": 0, "left": 40}, "could not tell the remaining words apart."),
    ],
)
def test_says_one_fitting_sentence(guess, earlier, facts, expected):
    turn = {
        "guess": guess,
        "before": 40,
        "left": 10,
        "was_possible": True,
        "suggestion": {"guess": "slate", "left": 2},
        "skill": 70,
        "luck": 50,
        **facts,
    }
    is_last = turn.pop("is_last", False)
    sentence = comment(turn, earlier.split(), "crane", ALPHABET, is_last=is_last)
    assert expected in sentence
    assert "." not in sentence[:-1]
