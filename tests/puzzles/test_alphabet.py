from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.alphabet import Alphabet, NotALetter

ENGLISH = Alphabet(ascii_lowercase)
SPANISH = Alphabet(ascii_lowercase + "ñ")
GERMAN = Alphabet(ascii_lowercase + "äöüß")
TURKISH = Alphabet(ascii_lowercase + "çğıöşü")


@pytest.mark.parametrize(
    ("alphabet", "typed", "word"),
    [
        (ENGLISH, "  Café\n", "cafe"),
        (ENGLISH, "ＣＲＡＮＥ", "crane"),
        (ENGLISH, "İDİOM", "idiom"),
        (ENGLISH, "ıdıom", "idiom"),
        (ENGLISH, "Straße", "strasse"),
        (ENGLISH, "Œuvre", "oeuvre"),
        (SPANISH, "SUEN\u0303O", "sueño"),
        (SPANISH, "árbol", "arbol"),
        (GERMAN, "GRÖẞE", "größe"),
        (TURKISH, "İyi", "iyi"),
    ],
)
def test_typing_is_folded_to_the_alphabet(alphabet, typed, word):
    assert alphabet.normalise(typed) == word


@pytest.mark.parametrize(
    ("typed", "named"),
    [("cr3ne", "3"), ("ice cream", "a space"), ("cat🐈", "🐈"), ("a\0b", "U+0000"), ("кот", "к")],
)
def test_anything_else_is_refused_by_name(typed, named):
    with pytest.raises(NotALetter) as refusal:
        ENGLISH.normalise(typed)
    assert f"{named} is not one." in str(refusal.value)


def test_capitals_keep_one_tile_for_each_letter():
    assert GERMAN.upper("größe") == "GRÖßE"
    assert TURKISH.upper("iyı") == "İYI"


def test_sentences_split_into_words_despite_hidden_characters():
    assert list(ENGLISH.words_in("Sm\u200burf's café, кот 42")) == ["smurf", "s", "cafe"]


@given(st.text(st.characters(categories=["L", "Mn", "Nd"], max_codepoint=0x24F), max_size=4))
def test_the_result_is_in_the_alphabet_and_settled(text):
    try:
        word = GERMAN.normalise(text)
    except NotALetter:
        return
    assert set(word) <= set(GERMAN.letters)
    assert GERMAN.normalise(word) == word
