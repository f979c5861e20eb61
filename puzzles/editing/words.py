"""Changing one word, and exporting a list."""

from collections.abc import Iterator

from puzzles.alphabet import MAX_ANSWER_LENGTH, MAX_LENGTH, MIN_LENGTH, NotALetter
from puzzles.editing import EditRefused, series, states
from puzzles.models import DeletedWord, Language, MissedWord, Word, WordList
from puzzles.schedule import dailies
from puzzles.spelling import Spelled, spell
from puzzles.wordfiles.writer import write_words, write_words_workbook
from puzzles.words import with_dictionary_spellings


def read(language: Language, typed: str) -> Spelled:
    """What an editor typed, as a word of the language. A series takes phrases too."""
    try:
        word = spell(language.alphabet, typed, phrases=language.is_series)
    except NotALetter as error:
        raise EditRefused(str(error)) from None
    length, most = len(word.letters), MAX_ANSWER_LENGTH if language.is_series else MAX_LENGTH
    if not MIN_LENGTH <= length <= most:
        raise EditRefused(f"A word has {MIN_LENGTH} to {most} letters, not {length}.")
    return with_dictionary_spellings(language, [word])[0] if language.is_series else word


def save(word: Word, fields: list[str] | None = None) -> None:
    """Store a word or, given `fields`, only those of it."""
    with dailies.locked_schedule(word.language):
        word.is_edited = True
        if word.language.is_series and word.list == WordList.ANSWERS and word.position is None:
            word.position = series.next_position(word.language_id)
        word.save(update_fields=None if fields is None else [*fields, "is_edited", "position"])
        DeletedWord.objects.filter(language=word.language, text=word.text).delete()
        if fields is None or "spelling" in fields:
            dailies.respell_dailies(word.language_id, {word.text: word.spelling})
        if fields and "definition" in fields:
            # A copy from an earlier deletion must not outlive the editor's correction.
            dailies.keep_definitions(word.language_id, {word.text: word.definition})
    dailies.replace_withdrawn_answers(word.language)
    series.follow_list(word.language)


def delete(word: Word) -> None:
    with dailies.locked_schedule(word.language):
        old = states.read(word.language_id, [word.text])
        states.write(word.language_id, {word.text: states.DELETED}, old)
    dailies.replace_withdrawn_answers(word.language)
    series.follow_list(word.language)


def allow(missed: MissedWord) -> tuple[Word, bool]:
    """Make a missed word an allowed guess, unless it has joined a list. Say whether it is new."""
    with dailies.locked_schedule(missed.language):
        word = missed.language.words.filter(text=missed.text).first()
        is_new = word is None
        if word is None:
            word = Word(language=missed.language, text=missed.text, list=WordList.GUESSES)
            save(word)
        missed.delete()
    return word, is_new


def export_lines(language: Language, word_list: str) -> Iterator[str]:
    return write_words(_words_and_definitions(language, word_list))


def export_workbook(language: Language, word_list: str) -> bytes:
    return write_words_workbook(_words_and_definitions(language, word_list))


def _words_and_definitions(language: Language, word_list: str) -> list[tuple[str, str]]:
    words = language.words.filter(list=word_list)
    words = words.in_order() if language.is_series else words.order_by("text")
    # All are read at once. Without a write-ahead log, SQLite holds up guesses while a query is
    # open, and the reader of these lines may be slow.
    rows = list(words.values_list("text", "spelling", "definition"))
    return [(spelling or text, definition) for text, spelling, definition in rows]
