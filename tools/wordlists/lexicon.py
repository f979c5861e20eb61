"""What the sources say about a language's words, before any curation."""

from typing import NamedTuple

DAILY_LENGTH = 5


class Entry(NamedTuple):
    written: str
    letters: str
    # Frequencies are shares of running text. A word that the frequency list lacks has 0.
    frequency: float
    # The dictionary forms that it may be a form of.
    lemmas: list[str]
    is_dictionary_form: bool
    # Of its other forms together.
    inflected_frequency: float
    english_frequency: float
    is_also_a_name: bool


class Token(NamedTuple):
    """A five-letter item of the frequency list, which may be a name, a foreign word or a slip."""

    written: str
    letters: str
    # A second dictionary knows it, and it is neither a name nor English.
    is_real: bool


class Lexicon(NamedTuple):
    # Both have the commonest first.
    entries: list[Entry]
    tokens: list[Token]
