"""Changing one word, and exporting a list."""

from collections.abc import Iterator

from puzzles.alphabet import MIN_LENGTH, NotALetter
from puzzles.editing import EditRefused, series, states
from puzzles.models import Edition, MissedWord, Word, WordList
from puzzles.schedule import dailies
from puzzles.spelling import Spelled, spell
from puzzles.wordfiles.writer import write_words, write_words_workbook
from puzzles.words import with_dictionary_spellings


def read(edition: Edition, typed: str) -> Spelled:
    """Read what an editor typed as a word or, in a series, as a word or a phrase."""
    try:
        word = spell(edition.language.alphabet, typed, phrases=edition.allows_phrases)
    except NotALetter as error:
        raise EditRefused(str(error)) from None
    length, most = len(word.letters), edition.max_word_length
    if not MIN_LENGTH <= length <= most:
        raise EditRefused(f"A word has {MIN_LENGTH} to {most} letters, not {length}.")
    return with_dictionary_spellings(edition.language, [word])[0] if edition.series else word


def save(word: Word, fields: list[str] | None = None) -> None:
    """Save a word, or only its `fields`, and update the dailies that depend on it."""
    with dailies.locked_schedule(word.edition):
        word.is_edited = True
        if word.series and word.list == WordList.ANSWERS and word.position is None:
            word.position = series.next_position(word.series)
        word.save(update_fields=None if fields is None else [*fields, "is_edited", "position"])
        word.edition.deleted_words.filter(text=word.text).delete()
        if fields is None or "spelling" in fields:
            dailies.respell_dailies(word.edition, {word.text: word.spelling})
        if fields and "definition" in fields:
            # Dailies may hold a copy of the old definition, which must be corrected too.
            dailies.keep_definitions(word.edition, {word.text: word.definition})
    series.update_calendars(word.edition.language)


def delete(word: Word) -> None:
    with dailies.locked_schedule(word.edition):
        old = states.read(word.edition, [word.text])
        states.write(word.edition, {word.text: states.DELETED}, old)
    series.update_calendars(word.edition.language)


def allow(missed: MissedWord) -> tuple[Word, bool]:
    """Make a missed word an allowed guess, unless it is listed by now. Say whether it was added."""
    with dailies.locked_schedule(missed.language):
        word = missed.language.words.filter(text=missed.text).first()
        is_new = word is None
        if word is None:
            word = Word(language=missed.language, text=missed.text, list=WordList.GUESSES)
            save(word)
        missed.delete()
    return word, is_new


def export_lines(edition: Edition, word_list: str) -> Iterator[str]:
    return write_words(_words_and_definitions(edition, word_list))


def export_workbook(edition: Edition, word_list: str) -> bytes:
    return write_words_workbook(_words_and_definitions(edition, word_list))


def _words_and_definitions(edition: Edition, word_list: str) -> list[tuple[str, str]]:
    words = edition.words.filter(list=word_list).in_order()
    # All rows are fetched at once. Without a write-ahead log, SQLite blocks guesses while a query
    # is open, and the export may be consumed slowly.
    rows = list(words.values_list("text", "spelling", "definition"))
    return [(spelling or text, definition) for text, spelling, definition in rows]
