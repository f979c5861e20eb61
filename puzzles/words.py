"""Look-ups in a language's word lists, for use by games."""

from collections.abc import Iterable

from puzzles.db import queries
from puzzles.db.batches import batches
from puzzles.models import Language, Series, WordList
from puzzles.shipped.manifest import unaccented_words
from puzzles.spelling import Spelled, spell_as


def list_of(language: Language, word: str, series: Series | None = None) -> str | None:
    """Name the list that a normalised word is on. The language's lists come before the series'."""
    on_list = queries.list_of_word(language.pk, word)
    if on_list is None and series:
        return series.words.filter(text=word).values_list("list", flat=True).first()
    return on_list


def lists_of(language: Language, words: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for batch in batches(set(words)):
        found.update(language.words.filter(text__in=batch).values_list("text", "list"))
    return found


def spellings_of(language: Language, words: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for batch in batches(set(words)):
        spelled = language.words.filter(text__in=batch).exclude(spelling="")
        found.update(spelled.values_list("text", "spelling"))
    return found


def dictionary_spellings(language: Language, entries: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Look up the words that were typed all in capitals, which hide how a word is written.

    Each entry is a word's letters and the way it was typed. The result maps what was typed to the
    dictionary's spelling, which is empty if it is the letters themselves.
    """
    alphabet = language.alphabet
    in_capitals = {typed: letters for letters, typed in entries if alphabet.upper(typed) == typed}
    listed = lists_of(language, in_capitals.values())
    spellings = spellings_of(language, listed)
    found = {}
    for typed, letters in in_capitals.items():
        if letters not in listed:
            continue
        small, spelling = alphabet.lower(typed), spellings.get(letters, "")
        if small == alphabet.lower(spelling):
            found[typed] = spelling
        elif small == letters:
            # ELEVE takes the spelling élève. MARCHE stays plain, since marche is a word as well as
            # marché.
            found[typed] = "" if letters in unaccented_words(language.code) else spelling
    return found


def with_dictionary_spellings(language: Language, answers: list[Spelled]) -> list[Spelled]:
    """Give the dictionary's spelling to the answers that were typed all in capitals."""
    found = dictionary_spellings(language, ((each.letters, each.written) for each in answers))
    return [
        spell_as(language.alphabet, each.letters, found.get(each.written, each.spelling))
        for each in answers
    ]


def blocked_among(language: Language, words: Iterable[str]) -> set[str]:
    return {word for word, name in lists_of(language, words).items() if name == WordList.BLOCKED}
