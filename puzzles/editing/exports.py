from collections.abc import Iterator

from puzzles.models import Language
from puzzles.wordfiles import write_words


def export_lines(language: Language, word_list: str) -> Iterator[str]:
    words = language.words.filter(list=word_list).order_by("text")
    return write_words(words.values_list("text", "definition").iterator())
