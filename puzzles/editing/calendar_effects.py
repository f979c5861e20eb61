"""What a change to the word lists does to the calendar, and how an undo restores it.

A day that drew its word at random is redrawn in silence, since any notice would give the word away.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef, QuerySet
from django.utils.dateformat import format as format_date

from puzzles import words
from puzzles.db.batches import paced_batches
from puzzles.models import Kind, Language, Puzzle, RedrawnDay, ReplacedDaily, Word, WordChange
from puzzles.schedule import dailies


class Notice(NamedTuple):
    language: Language
    day: date
    text: str


def named(day: date) -> str:
    return format_date(day, "j F Y")


def set_days() -> QuerySet[Puzzle]:
    """Find the dailies whose word an editor chose, and that can still be redrawn."""
    unplayed = Puzzle.objects.filter(date__gte=dailies.open_dates()[0], is_begun=False)
    return unplayed.exclude(set_by="").select_related("language").order_by("date")


def set_days_of(listed: QuerySet[Word]) -> list[Puzzle]:
    is_listed = Exists(listed.filter(language=OuterRef("language"), text=OuterRef("answer")))
    return list(set_days().filter(is_listed))


class Watch:
    """Make one before a change, and ask it for its `notices` afterwards."""

    def __init__(self) -> None:
        self._last_redraw = RedrawnDay.objects.aggregate(last=Max("pk", default=0))["last"]

    def notices(self) -> Iterator[Notice]:
        redraws = RedrawnDay.objects.filter(pk__gt=self._last_redraw)
        for redraw in redraws.select_related("language").order_by("date"):
            instead = "the next in the list" if redraw.language.is_in_order else "one at random"
            yield Notice(
                redraw.language,
                redraw.date,
                f"The {redraw.language} daily of {named(redraw.date)} has lost the word that "
                f"{redraw.set_by} set, and gets {instead}.",
            )


def record(change: WordChange, daily: Puzzle, replacement: str) -> None:
    assert daily.date is not None
    change.replaced_dailies.create(
        language_id=daily.language_id,
        date=daily.date,
        puzzle_id=daily.pk,
        answer=daily.answer,
        cycle=daily.cycle,
        set_by=daily.set_by,
        replacement=replacement,
    )


def restore(change: WordChange) -> None:
    """Put back each unplayed daily that is still as the change left it, once its word is back."""
    replaced = change.replaced_dailies.select_related("language").order_by("-pk")
    for (old,) in paced_batches(replaced, size=1):
        with dailies.locked_schedule(old.language):
            is_due = old.date >= dailies.open_dates()[0] and dailies.runs_on(old.language, old.date)
            if is_due and words.daily_answers(old.language).filter(text=old.answer).exists():
                _put_back(old)
            old.delete()


def _put_back(old: ReplacedDaily) -> None:
    word = {
        **dailies.as_answer(old.language, old.answer),
        "cycle": old.cycle,
        "set_by": old.set_by,
    }
    day = old.language.puzzles.filter(date=old.date)
    if not day.exists():
        old.language.puzzles.create(id=old.puzzle_id, kind=Kind.DAILY, date=old.date, **word)
    elif not day.filter(answer=old.replacement, set_by="", is_begun=False).update(**word):
        return
    # The day has its word again, so its history must not say that it was lost.
    RedrawnDay.objects.filter(
        language=old.language, date=old.date, created_at__gte=old.change.started_at
    ).delete()
