"""Questions that games ask of the word lists."""

from collections.abc import Iterable

from puzzles.batches import batches
from puzzles.models import Language, Word, WordList


def list_of(language: Language, word: str) -> str | None:
    """The list that a normalised word is on, if any."""
    found = Word.objects.filter(language=language, text=word).values_list("list", flat=True)
    return next(iter(found), None)


def lists_of(language: Language, words: Iterable[str]) -> dict[str, str]:
    """The list of each of these normalised words that is on one."""
    found: dict[str, str] = {}
    for batch in batches(set(words)):
        found.update(language.words.filter(text__in=batch).values_list("text", "list"))
    return found


def blocked_in(language: Language, text: str) -> bool:
    """Whether a sentence holds a whole word that this or the default language blocks."""
    words = set(language.alphabet.words_in(text))
    if not words:
        return False
    languages = Language.objects.filter(is_default=True) | Language.objects.filter(pk=language.pk)
    return Word.objects.filter(
        language__in=languages, text__in=words, list=WordList.BLOCKED
    ).exists()
