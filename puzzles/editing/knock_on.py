"""What a change to the lists does to the calendar, where an editor has to be told.

A day that drew its word at random is redrawn in silence, since any notice would give the word away.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.db.models import Exists, Max, OuterRef, QuerySet
from django.utils.dateformat import format as format_date

from puzzles import schedule
from puzzles.models import Language, Puzzle, RedrawnDay, Word


class Notice(NamedTuple):
    language: Language
    day: date
    text: str


def named(day: date) -> str:
    return format_date(day, "j F Y")


def set_days() -> QuerySet[Puzzle]:
    """Find the dailies whose word an editor chose, and that can still be redrawn."""
    unplayed = Puzzle.objects.filter(date__gte=schedule.open_dates()[0], is_begun=False)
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
