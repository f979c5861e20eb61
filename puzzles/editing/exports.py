from collections.abc import Iterator

from puzzles.models import Language
from puzzles.wordfiles import write_words, write_words_workbook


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
