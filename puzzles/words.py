"""Questions that games ask of the word lists.

A series' answers are its future, so only `list_of` and `daily_answers` read its own lists.
"""

import re
from collections.abc import Iterable

from puzzles.alphabet import GAPS
from puzzles.db import queries
from puzzles.db.batches import batches
from puzzles.models import Language, Word, WordList
from puzzles.models.word import WordQuerySet
from puzzles.shipped.manifest import unaccented_words
from puzzles.spelling import Spelled, spell_as

_HAS_A_GAP = f"[{re.escape(''.join(GAPS))}]"


def list_of(language: Language, word: str) -> str | None:
    """The list that a normalised word is on, if any. A series' own come after its language's."""
    on_list = queries.list_of_word(language.base.pk, word)
    if on_list is None and language.is_series:
        return queries.list_of_word(language.pk, word)
    return on_list


def lists_of(language: Language, words: Iterable[str]) -> dict[str, str]:
    """The list of each of these normalised words that is on one."""
    found: dict[str, str] = {}
    for batch in batches(set(words)):
        found.update(language.base.words.filter(text__in=batch).values_list("text", "list"))
    return found


def spellings_of(language: Language, words: Iterable[str]) -> dict[str, str]:
    """How the lists write each of these normalised words, where that differs from its letters."""
    found: dict[str, str] = {}
    for batch in batches(set(words)):
        spelled = language.base.words.filter(text__in=batch).exclude(spelling="")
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
            # ELEVE is élève, but MARCHE is a word of its own beside marché.
            found[typed] = "" if letters in unaccented_words(language.tag) else spelling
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


def blocked_entries(language: Language, entries: Iterable[tuple[str, str]]) -> set[str]:
    """Of these letters and spellings, the letters of each that is or holds a blocked word."""
    readings = {
        letters: spell_as(language.alphabet, letters, spelling).readings
        for letters, spelling in entries
    }
    blocked = blocked_among(language, set().union(*readings.values()))
    return {letters for letters, words in readings.items() if words & blocked}


def daily_answers(language: Language) -> WordQuerySet:
    """What a daily is drawn from. For a series: any length, but nothing its language blocks."""
    if not language.is_series:
        return Word.objects.answers(language, language.daily_length)
    blocked = language.base.words.filter(list=WordList.BLOCKED).values("text")
    answers = Word.objects.filter(language=language, list=WordList.ANSWERS)
    phrases = answers.filter(spelling__regex=_HAS_A_GAP).values_list("text", "spelling")
    return answers.exclude(text__in=blocked).exclude(text__in=blocked_entries(language, phrases))
