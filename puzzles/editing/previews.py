"""Working out a change and storing it, so that any worker can carry it out later."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import timedelta
from operator import itemgetter
from typing import Any

from django.db.models import QuerySet

from puzzles import words
from puzzles.db.batches import batches
from puzzles.editing import EditRefused, series, states
from puzzles.editing.summary import SHOWN, Summary
from puzzles.models import ChangePart, ChangeSource, Language, Word, WordChange, WordList
from puzzles.wordfiles import Entry, read_words
from puzzles.wordfiles.results import excerpt

MAX_PREVIEWS = 10
PART_SIZE = 1000
A_MOMENT = timedelta(minutes=1)
STAYS_BLOCKED = "It is blocked, and an import never unblocks a word."

Overrides = Mapping[str, Any]
# A word, its definition, its spelling, and any new place in a series.
Row = tuple[str, str, str, int | None]


def check_import(
    source: bytes, language: Language, target: str, overrides: Overrides, shown: int = SHOWN
) -> tuple[Summary, list[Row]]:
    """Read a whole list and write nothing. Gives the rows for its change to store."""
    series.check_list(language, target)
    options = {"code_page": language.base.code_page, **overrides}
    reading = read_words(source, language.alphabet, phrases=language.is_series, **options)
    summary = Summary(remarks=reading.describe(), overrides=dict(overrides), shown=shown)
    summary.doubts = [doubt._asdict() for doubt in reading.doubts]
    for refusal in reading.refusals:
        summary.add("refused", refusal.line, refusal.text, refusal.reason)
    places: dict[str, int] = {}
    blocked = _blocked_by_base(language, reading.entries)
    if language.is_series and target == WordList.ANSWERS:
        usable = [entry.word for entry in reading.entries if entry.word not in blocked]
        places = series.new_places(language, usable)
    to_write = []
    for batch in batches(reading.entries):
        stored = states.read(language.pk, [entry.word for entry in batch])
        spellings = _spellings_to_import(language, batch, stored)
        for entry in batch:
            if entry.word in blocked:
                summary.add("refused", entry.line, entry.written, series.why_blocked(language))
                continue
            before = stored[entry.word]
            details = (entry.note, spellings[entry.word], places.get(entry.word))
            after = states.after_import(before, target, *details)
            fate, detail = _fate(before, after, target)
            summary.add(fate, entry.line, after.spelling or entry.word, detail)
            # The earlier change that added a word must not take it from this one, if it is undone.
            if after != before or (before.is_edited and before.list == target):
                to_write.append((entry.word, *details))
    return summary, to_write


def _spellings_to_import(
    language: Language, entries: list[Entry], stored: Mapping[str, states.State]
) -> dict[str, str]:
    if language.is_series:
        found = words.dictionary_spellings(language, ((e.word, e.written) for e in entries))
        return {entry.word: found.get(entry.written, entry.spelling) for entry in entries}
    # A file whose lines all begin with a capital must not put one on a dictionary's words.
    spellings, lower = {}, language.alphabet.lower
    for entry in entries:
        word = stored[entry.word]
        is_same = word.list and lower(entry.spelling) == lower(word.spelling or entry.word)
        spellings[entry.word] = "" if is_same else entry.spelling
    return spellings


def _blocked_by_base(language: Language, entries: Iterable[Entry]) -> set[str]:
    if not language.is_series:
        return set()
    return words.blocked_entries(language, ((entry.word, entry.spelling) for entry in entries))


def _fate(before: states.State, after: states.State, target: str) -> tuple[str, str]:
    if not before.list:
        return "new", after.definition
    if before.list != after.list:
        return "moved", f"From {WordList(before.list).label}"
    if before.definition != after.definition:
        return "redefined", after.definition
    if before.spelling != after.spelling:
        return "respelled", ""
    if before.position != after.position:
        return "reordered", f"Place {after.position}"
    if before.list == target:
        return "unchanged", ""
    if before.list == WordList.BLOCKED:
        return "refused", STAYS_BLOCKED
    return "unchanged", "Stays an answer"


def preview_import(
    source: bytes,
    language: Language,
    target: str,
    overrides: Overrides,
    *,
    origin: str,
    author: str,
) -> WordChange:
    """Call it under `refuse_if_busy`. Raises `UnreadableList`."""
    summary, to_write = check_import(source, language, target, overrides)
    change = _begin(
        action=WordChange.Action.IMPORT,
        language=language,
        target=target,
        origin=excerpt(origin),
        author=author,
    )
    ChangeSource.objects.create(change=change, packed=zlib.compress(source, level=1))
    # Sorted, each part's words share a few pages of the indexes. A series keeps its own order.
    if not language.is_series:
        to_write.sort(key=itemgetter(0))
    _store_parts(change, language, to_write)
    return _complete(change, summary)


def read_again(change: WordChange, overrides: Overrides) -> WordChange:
    """Replace an import's preview with one made with other settings."""
    kept = ChangeSource.objects.filter(change=change).first()
    if kept is None or change.language is None:
        raise EditRefused("Only an import that has not been confirmed can be read again.")
    source = zlib.decompress(kept.packed)
    replacement = preview_import(
        source,
        change.language,
        change.target,
        overrides,
        origin=change.origin,
        author=change.author,
    )
    if replacement != change:
        change.delete()
    return replacement


def preview_move(
    selected: QuerySet[Word], origin: WordList, target: str, *, author: str
) -> WordChange:
    """A move of these words to a list or, with no `target`, their deletion."""
    for language in Language.objects.exclude(borrows=None):
        if selected.filter(language=language).exists():
            series.check_list(language, target)
    action = WordChange.Action.MOVE if target else WordChange.Action.DELETE
    change = _begin(action=action, target=target, origin=origin.label, author=author)
    summary = Summary()
    for language in Language.objects.all():
        in_language = selected.filter(language=language).order_by()
        chosen = sorted(in_language.values_list("text", "spelling"))
        for text, spelling in chosen:
            summary.add("moved" if target else "deleted", None, spelling or text, language.name)
        _store_parts(change, language, ((text, origin.value) for text, _ in chosen))
    return _complete(change, summary)


def discard_old() -> None:
    """Delete the previews that have run out, and all but the newest few."""
    previews = WordChange.objects.previews()
    kept = previews.current().order_by("-pk").values_list("pk", flat=True)[: MAX_PREVIEWS - 1]
    for preview in previews.exclude(pk__in=list(kept)):
        preview.delete()


def _begin(**fields: Any) -> WordChange:
    discard_old()
    return WordChange.objects.create(**fields)


def _store_parts(change: WordChange, language: Language, rows: Iterable[tuple[Any, ...]]) -> None:
    for batch in batches(rows, PART_SIZE):
        change.parts.create(language=language, packed=ChangePart.pack(batch))


def _complete(change: WordChange, summary: Summary) -> WordChange:
    """The summary is stored last: a preview without one was cut short."""
    change.summary = asdict(summary)
    change.save(update_fields=["summary"])
    if original := _sent_before(change):
        change.delete()
    return original or change


def _sent_before(change: WordChange) -> WordChange | None:
    """The preview that the same form made a moment ago, if it was sent twice."""
    same = {name: getattr(change, name) for name in ("language", "target", "origin", "author")}
    recent = WordChange.objects.previews().filter(created_at__gt=change.created_at - A_MOMENT)
    for earlier in recent.filter(**same).exclude(pk=change.pk):
        if _contents(earlier) == _contents(change):
            return earlier
    return None


def _contents(change: WordChange) -> list[object]:
    return [
        *WordChange.objects.filter(pk=change.pk).values_list("summary"),
        *ChangeSource.objects.filter(change=change).values_list("packed"),
        *change.parts.order_by("pk").values_list("language", "packed"),
    ]
