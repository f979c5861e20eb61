"""Hand-written SQL about words, for the queries where the ORM is too slow."""

from collections.abc import Sequence
from itertools import chain

from puzzles.db.sql import rows, update

_LIST_OF_WORD = "SELECT list FROM puzzles_word WHERE language_id = %s AND text = %s"

_WORD_AND_SENSES = """SELECT word.list, word.definition,
        (SELECT CAST(meaning.senses AS TEXT) FROM puzzles_meaning meaning
            JOIN puzzles_language language ON language.id = meaning.language_id
            WHERE meaning.text = %s AND language.code = %s)
    FROM (SELECT 1) AS always
    LEFT JOIN puzzles_word word ON word.language_id = %s AND word.text = %s"""

_ADD_SHIPPED_WORDS = """INSERT INTO puzzles_word
    (language_id, text, length, list, spelling, definition, is_shipped, is_edited)
    VALUES {rows} ON CONFLICT DO NOTHING"""
_SHIPPED_WORD = "(%s, %s, %s, %s, %s, '', TRUE, FALSE)"


def list_of_word(language_id: int, word: str) -> str | None:
    return next((name for (name,) in rows(_LIST_OF_WORD, language_id, word)), None)


def word_and_senses(
    language_id: int, word: str, dictionary_code: str
) -> tuple[str | None, str | None, str | None]:
    """Return a word's list, its editor's definition, and its imported senses as JSON.

    This is one query, since the guess that ends a game waits for it.
    """
    [(on_list, definition, senses)] = rows(
        _WORD_AND_SENSES, word, dictionary_code, language_id, word
    )
    return on_list, definition, senses


def add_shipped_words(language_id: int, words: Sequence[tuple[str, str, str]]) -> None:
    """Insert up to 6,000 words, each given as its letters, its list and its spelling.

    A single statement never waits for another thread while it holds the database's lock.
    """
    values = [(language_id, word, len(word), name, spelling) for word, name, spelling in words]
    sql = _ADD_SHIPPED_WORDS.format(rows=", ".join([_SHIPPED_WORD] * len(words)))
    update(sql, *chain.from_iterable(values))
