"""The data for one month of the admin's calendar. Hidden answers never reach the template."""

from calendar import Calendar, monthrange
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils import timezone

from game.admin.overview import Turnout, turnouts
from puzzles.editing import calendar
from puzzles.models import Edition, Puzzle
from puzzles.schedule import dailies


@dataclass(frozen=True)
class Day:
    on: date
    # A date is open while it is today somewhere on Earth, and is past once that has ended.
    is_past: bool
    is_open: bool
    is_today: bool
    is_released: bool
    is_off: bool
    has_word: bool
    # This is the answer in capitals, or "" while the answer is hidden from the editor.
    word: str
    repeats: list[date]
    turnout: Turnout


def describe_day(
    edition: Edition,
    day: date,
    puzzle: Puzzle | None,
    turnout: Turnout,
    revealed: Collection[date],
    open_dates: list[date],
) -> Day:
    is_past = day < open_dates[0]
    shown = puzzle if is_past or day in revealed else None
    return Day(
        on=day,
        is_past=is_past,
        is_open=day in open_dates,
        is_today=day == timezone.localdate(),
        is_released=dailies.is_released(edition, day),
        is_off=not edition.runs_on(day),
        has_word=puzzle is not None,
        word=(shown.spelling or edition.language.alphabet.upper(shown.answer)) if shown else "",
        repeats=calendar.repeats(shown, revealed) if shown and not is_past else [],
        turnout=turnout,
    )


@dataclass(frozen=True)
class Month:
    first: date

    @property
    def last(self) -> date:
        return self.first.replace(day=monthrange(self.first.year, self.first.month)[1])

    @property
    def before(self) -> date:
        return self.first - timedelta(days=1)

    @property
    def after(self) -> date:
        return self.last + timedelta(days=1)

    def weeks(self, edition: Edition, *, is_revealed: bool) -> list[list[Day | None]]:
        in_month = edition.dailies.filter(date__range=(self.first, self.last))
        puzzles = {puzzle.date: puzzle for puzzle in in_month}
        figures = turnouts(edition, self.first, self.last)
        revealed = [day for day in puzzles if day and is_revealed]
        open_dates = dailies.open_dates()

        def describe(day: date) -> Day:
            turnout = figures.get(day, Turnout())
            return describe_day(edition, day, puzzles.get(day), turnout, revealed, open_dates)

        return [
            [describe(day) if day.month == self.first.month else None for day in week]
            for week in Calendar().monthdatescalendar(self.first.year, self.first.month)
        ]
