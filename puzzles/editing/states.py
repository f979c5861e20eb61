"""The state of a word as a plain value, which bulk changes write and undos compare."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db import connection

from puzzles.models import Edition, WordList
from puzzles.schedule import dailies


class State(NamedTuple):
    """All that is stored about a word.

    A word with no list is absent. If it is also marked as edited, an editor deleted it.
    """

    list: str
    definition: str
    is_shipped: bool
    is_edited: bool
    spelling: str
    position: float | None


ABSENT = State("", "", is_shipped=False, is_edited=False, spelling="", position=None)
DELETED = ABSENT._replace(is_edited=True)

# This is raw SQL, since building a model for each word would hold the write lock several times as
# long. `{owner}` is `language` or `series`.
_UPSERT = """INSERT INTO puzzles_word
    ({owner}_id, text, length, list, definition, is_shipped, is_edited, spelling, position)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT ({owner}_id, text) WHERE {owner}_id IS NOT NULL DO UPDATE
    SET list = excluded.list, definition = excluded.definition, spelling = excluded.spelling,
        is_shipped = excluded.is_shipped, is_edited = excluded.is_edited,
        position = excluded.position"""
_RECORD_DELETION = "INSERT INTO puzzles_deletedword ({owner}_id, text) VALUES (%s, %s)"


def read(edition: Edition, texts: Collection[str]) -> dict[str, State]:
    states = dict.fromkeys(texts, ABSENT)
    if edition.deleted_words.exists():
        for text in edition.deleted_words.filter(text__in=texts).values_list("text", flat=True):
            states[text] = DELETED
    for text, *stored in edition.words.filter(text__in=texts).values_list("text", *State._fields):
        states[text] = State(*stored)
    return states


def write(edition: Edition, new: Mapping[str, State], old: Mapping[str, State]) -> None:
    """Store the new states. Call this under `locked_schedule`, with what `read` returned there."""
    listed = {text: state for text, state in new.items() if state.list}
    removed = [text for text in new if text not in listed]
    revived = [text for text in new if old[text] == DELETED]
    edition.words.filter(text__in=removed).delete()
    edition.deleted_words.filter(text__in=revived).delete()
    [owner] = edition.word_owner
    with connection.cursor() as cursor:
        rows = [(edition.pk, text, len(text), *state) for text, state in listed.items()]
        cursor.executemany(_UPSERT.format(owner=owner), rows)
        deletions = [(edition.pk, text) for text in removed if new[text] == DELETED]
        cursor.executemany(_RECORD_DELETION.format(owner=owner), deletions)
    spellings = {
        text: state.spelling
        for text, state in listed.items()
        if state.spelling != old[text].spelling
    }
    dailies.respell_dailies(edition, spellings)
    definitions = {text: old[text].definition for text in removed if old[text].definition}
    dailies.keep_definitions(edition, definitions)


def after_import(
    state: State, target: str, definition: str, spelling: str, place: int | None
) -> State:
    """Return a word's state after an import, which never unblocks, demotes or erases."""
    if state.list == WordList.BLOCKED and target != WordList.BLOCKED:
        return state
    if state.list == WordList.ANSWERS and target == WordList.GUESSES:
        # The word stays an answer and keeps its spelling, since a guess with the same letters may
        # be another word (côté and cote).
        target, spelling = state.list, ""
    after = state._replace(list=target, definition=definition or state.definition)
    # A stored spelling is replaced only if the word also gets a new list or definition.
    if spelling and (after != state or not state.spelling):
        after = after._replace(spelling=spelling)
    return _edited(state, after._replace(position=place or state.position))


def after_move(state: State, target: str, origin: str) -> State:
    """Return a word's state after a move or, with no `target`, after a deletion.

    A word that has left the list `origin` since the preview stays as it is.
    """
    if state.list != origin:
        return state
    return _edited(state, state._replace(list=target)) if target else DELETED


def placed(new: Mapping[str, State], first: float) -> dict[str, State]:
    """Give positions, from `first` on, to the words that are new among a series' answers."""
    unplaced = (t for t, s in new.items() if s.list == WordList.ANSWERS and s.position is None)
    return {text: new[text]._replace(position=first + n) for n, text in enumerate(unplaced)}


def _edited(before: State, after: State) -> State:
    return before if after == before else after._replace(is_edited=True)
