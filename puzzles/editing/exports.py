from collections.abc import Iterator

from puzzles.models import Language
from puzzles.wordfiles import write_words


def export_lines(language: Language, word_list: str) -> Iterator[str]:
    words = language.words.filter(list=word_list)
    words = words.in_order() if language.is_series else words.order_by("text")
    # All are read at once. Without a write-ahead log, SQLite holds up guesses while a query is
    # open, and the reader of these lines may be slow.
    rows = list(words.values_list("text", "spelling", "definition"))
    return write_words((spelling or text, definition) for text, spelling, definition in rows)
