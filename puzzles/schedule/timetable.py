"""The days on which a daily has a puzzle."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from itertools import pairwise

DAY = timedelta(days=1)


class Timetable:
    """The weekdays that have no puzzle (Monday is 0), and each change to them by its ISO date.

    Earlier choices are kept, so that a new choice renumbers no puzzle and breaks no streak.
    """

    def __init__(
        self, days_off: Collection[int] = (), changes: Mapping[str, Collection[int]] | None = None
    ) -> None:
        self._first_days_off = days_off
        self._changes = sorted(
            (date.fromisoformat(since), weekdays) for since, weekdays in (changes or {}).items()
        )

    @property
    def latest_days_off(self) -> Collection[int]:
        return self._changes[-1][1] if self._changes else self._first_days_off

    def _days_off_on(self, day: date) -> Collection[int]:
        for since, weekdays in reversed(self._changes):
            if since <= day:
                return weekdays
        return self._first_days_off

    def is_off(self, day: date) -> bool:
        return day.weekday() in self._days_off_on(day)

    def days(self, first: date, last: date) -> list[date]:
        span = (first + n * DAY for n in range((last - first).days + 1))
        return [day for day in span if not self.is_off(day)]

    def step(self, day: date, puzzles: int) -> date:
        """Return the date that is this many puzzles after `day`, or before it if negative."""
        stride = DAY if puzzles > 0 else -DAY
        for _ in range(abs(puzzles)):
            day += stride
            while self.is_off(day):
                day += stride
        return day

    def count(self, first: date, last: date) -> int:
        """Count the days that `days` would list, without iterating over them."""
        if last < first:
            return 0
        changed_on = [since for since, _ in self._changes if first < since <= last]
        total = 0
        for start, end in pairwise([first, *changed_on, last + DAY]):
            length = (end - start).days
            total += length
            for weekday in self._days_off_on(start):
                total -= len(range((weekday - start.weekday()) % 7, length, 7))
        return total
