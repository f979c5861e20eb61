"""What a change to the word lists does to the calendar, and how an undo restores it.

A day that drew its word at random is redrawn in silence, since any notice would give the word away.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils.dateformat import format as format_date

from puzzles.db.batches import paced_batches
from puzzles.models import Edition, Puzzle, RedrawnDay, ReplacedDaily, Word, WordChange
from puzzles.schedule import dailies


class Notice(NamedTuple):
    edition: Edition
    day: date
    text: str


def long_date(day: date) -> str:
    return format_date(day, "j F Y")


def days_set_by_editors() -> QuerySet[Puzzle]:
    unplayed = Puzzle.objects.filter(date__gte=dailies.open_dates()[0], is_begun=False)
    return unplayed.exclude(set_by="").select_related("language", "series").order_by("date")


def set_days_of(listed: QuerySet[Word]) -> list[Puzzle]:
    same_text = listed.filter(text=OuterRef("answer"))
    in_language = Q(series=None) & Exists(same_text.filter(language=OuterRef("language")))
    in_series = Exists(same_text.filter(series=OuterRef("series")))
    return list(days_set_by_editors().filter(in_language | in_series))


class RedrawWatcher:
    """Reports the editor-set dailies that a change redraws. Create it before the change."""

    def __init__(self) -> None:
        self._last_redraw = RedrawnDay.objects.aggregate(last=Max("pk", default=0))["last"]

    def notices(self) -> Iterator[Notice]:
        redraws = RedrawnDay.objects.filter(pk__gt=self._last_redraw)
        for redraw in redraws.select_related("language", "series").order_by("date"):
            instead = "the next in the list" if redraw.edition.is_in_order else "one at random"
            yield Notice(
                redraw.edition,
                redraw.date,
                f"The {redraw.edition} daily of {long_date(redraw.date)} has lost the word that "
                f"{redraw.set_by} set, and gets {instead}.",
            )


def record(change: WordChange, daily: Puzzle, replacement: str) -> None:
    assert daily.date is not None
    change.replaced_dailies.create(
        **daily.edition.foreign_keys,
        date=daily.date,
        puzzle_id=daily.pk,
        answer=daily.answer,
        cycle=daily.cycle,
        set_by=daily.set_by,
        replacement=replacement,
    )


def restore(change: WordChange) -> None:
    """Give the old word back to each unplayed daily that is still as the change left it."""
    replaced = change.replaced_dailies.select_related("language", "series").order_by("-pk")
    for (old,) in paced_batches(replaced, size=1):
        with dailies.locked_schedule(old.edition):
            is_due = old.date >= dailies.open_dates()[0] and old.edition.runs_on(old.date)
            if is_due and old.edition.daily_answers().filter(text=old.answer).exists():
                _restore_daily(old)
            old.delete()


def _restore_daily(old: ReplacedDaily) -> None:
    word = {
        **dailies.answer_fields(old.edition, old.answer),
        "cycle": old.cycle,
        "set_by": old.set_by,
    }
    day = old.edition.dailies.filter(date=old.date)
    if not day.exists():
        dailies.create_daily(old.edition, old.date, id=old.puzzle_id, **word)
    elif not day.filter(answer=old.replacement, set_by="", is_begun=False).update(**word):
        return
    # The daily has its word again, so the record of its redraw is deleted.
    RedrawnDay.objects.filter(
        **old.edition.foreign_keys, date=old.date, created_at__gte=old.change.started_at
    ).delete()
