"""The days on which a daily has a puzzle."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta
from itertools import pairwise

DAY = timedelta(days=1)


class Timetable:
    """Made from the weekdays off (Monday is 0), by the ISO date from which each choice holds.

    Earlier choices are kept, so that a new one renumbers no puzzle and breaks no streak.
    """

    def __init__(self, days_off: Mapping[str, Collection[int]]) -> None:
        self._choices = [(date.fromisoformat(since), days_off[since]) for since in sorted(days_off)]

    def weekdays_off(self, day: date = date.max) -> Collection[int]:
        """As chosen for that day, or else most recently."""
        for since, weekdays in reversed(self._choices):
            if since <= day:
                return weekdays
        return ()

    def is_off(self, day: date) -> bool:
        return bool(self._choices) and day.weekday() in self.weekdays_off(day)

    def days(self, first: date, last: date) -> list[date]:
        span = (first + n * DAY for n in range((last - first).days + 1))
        return [day for day in span if not self.is_off(day)]

    def step(self, day: date, puzzles: int) -> date:
        """The day that is so many puzzles later or, if negative, earlier."""
        stride = DAY if puzzles > 0 else -DAY
        for _ in range(abs(puzzles)):
            day += stride
            while self.is_off(day):
                day += stride
        return day

    def count(self, first: date, last: date) -> int:
        """How many `days` there are, without visiting each."""
        total = max(0, (last - first).days + 1)
        for (since, weekdays), (until, _) in pairwise([*self._choices, (date.max, ())]):
            start = max(first, since)
            length = (min(last + DAY, until) - start).days
            total -= sum(len(range((day - start.weekday()) % 7, length, 7)) for day in weekdays)
        return total
