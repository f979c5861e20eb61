"""Reading and writing words in bulk, with the marks that keep the shipped lists off them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db import connection

from puzzles.models import DeletedWord, Word, WordList
from puzzles.schedule import dailies


class State(NamedTuple):
    """All that is stored about a word. With no list it is absent; if edited too, deleted."""

    list: str
    definition: str
    is_shipped: bool
    is_edited: bool
    spelling: str
    position: float | None


ABSENT = State("", "", is_shipped=False, is_edited=False, spelling="", position=None)
DELETED = ABSENT._replace(is_edited=True)

# Building a model for each word would hold the write lock several times as long.
_UPSERT = f"""INSERT INTO {Word._meta.db_table}
    (language_id, text, length, list, definition, is_shipped, is_edited, spelling, position)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (language_id, text) DO UPDATE
    SET list = excluded.list, definition = excluded.definition, spelling = excluded.spelling,
        is_shipped = excluded.is_shipped, is_edited = excluded.is_edited,
        position = excluded.position"""
_BURY = f"INSERT INTO {DeletedWord._meta.db_table} (language_id, text) VALUES (%s, %s)"


def read(language_id: int, texts: Collection[str]) -> dict[str, State]:
    states = dict.fromkeys(texts, ABSENT)
    deleted = DeletedWord.objects.filter(language=language_id)
    if deleted.exists():
        for text in deleted.filter(text__in=texts).values_list("text", flat=True):
            states[text] = DELETED
    words = Word.objects.filter(language=language_id, text__in=texts)
    for text, *stored in words.values_list("text", *State._fields):
        states[text] = State(*stored)
    return states


def write(language_id: int, new: Mapping[str, State], old: Mapping[str, State]) -> None:
    """Call it under `locked_schedule`, with what `read` gave there."""
    removed = [text for text, state in new.items() if not state.list]
    revived = [text for text in new if old[text] == DELETED]
    Word.objects.filter(language=language_id, text__in=removed).delete()
    DeletedWord.objects.filter(language=language_id, text__in=revived).delete()
    with connection.cursor() as cursor:
        cursor.executemany(
            _UPSERT, [(language_id, t, len(t), *state) for t, state in new.items() if state.list]
        )
        cursor.executemany(_BURY, [(language_id, t) for t in removed if new[t] == DELETED])
    respelled = {t: s.spelling for t, s in new.items() if s.list and s.spelling != old[t].spelling}
    dailies.respell_dailies(language_id, respelled)
    definitions = {text: old[text].definition for text in removed if old[text].definition}
    dailies.keep_definitions(language_id, definitions)


def after_import(
    state: State, target: str, definition: str, spelling: str, place: int | None
) -> State:
    """An import never unblocks a word, demotes an answer to a guess or erases anything."""
    if state.list == WordList.BLOCKED and target != WordList.BLOCKED:
        return state
    if state.list == WordList.ANSWERS and target == WordList.GUESSES:
        # The guess côté says nothing about how the answer cote is written.
        target, spelling = state.list, ""
    after = state._replace(list=target, definition=definition or state.definition)
    # Of spellings that share their letters the first stays, unless a new list or meaning has one.
    if spelling and (after != state or not state.spelling):
        after = after._replace(spelling=spelling)
    return _edited(state, after._replace(position=place or state.position))


def after_move(state: State, target: str, origin: str) -> State:
    """A move to no list is a deletion. A word that has left `origin` meanwhile is spared."""
    if state.list != origin:
        return state
    return _edited(state, state._replace(list=target)) if target else DELETED


def placed(new: Mapping[str, State], first: float) -> dict[str, State]:
    """Those that are new to a series' answers, with positions from `first` on."""
    unplaced = (t for t, s in new.items() if s.list == WordList.ANSWERS and s.position is None)
    return {text: new[text]._replace(position=first + n) for n, text in enumerate(unplaced)}


def _edited(before: State, after: State) -> State:
    return before if after == before else after._replace(is_edited=True)
