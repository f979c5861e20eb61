"""How long an edition's answers will last before they repeat."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Max
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.dateformat import format as format_date

from puzzles.models import Edition, enabled_editions
from puzzles.schedule import dailies

SHORT_DAYS = 30


@dataclass(frozen=True)
class Supply:
    edition: Edition
    answers: int
    # This many puzzles remain after today's before a word has to be repeated.
    days_left: int

    @classmethod
    def of(cls, edition: Edition) -> "Supply":
        """Count the answers left. Only past words are read, so that the count reveals no answer."""
        answers, today = edition.daily_answers(), timezone.localdate()
        total = answers.count()
        if total and edition.is_in_order:
            return cls(edition, total, len(set(answers.texts()) - _used_in_cycle(edition, today)))
        released = edition.dailies.released()
        cycle = released.aggregate(last=Max("cycle", default=0))["last"]
        first_open = dailies.open_dates()[0]
        used = released.filter(cycle=cycle, date__lt=first_open).values("answer")
        days = edition.timetable.days(first_open, today)
        still_covered = sum(edition.runs_on(day) for day in days)
        unused = total - answers.filter(text__in=used).count()
        return cls(edition, total, max(0, unused - still_covered))

    @property
    def comes_round_on(self) -> date:
        return self.edition.timetable.step(timezone.localdate(), self.days_left + 1)

    @property
    def warning(self) -> str:
        kind = kind_of_answers(self.edition)
        if not self.answers:
            return f"{self.edition} has no {kind}, so no new daily can be drawn. Add some."
        if self.days_left < SHORT_DAYS and self.edition.series:
            return (
                f"{self.edition} has {self.answers:,} answer{pluralize(self.answers)}, and comes "
                f"round again on {format_date(self.comes_round_on, 'l j F Y')}. "
                "Add more before then, or words repeat."
            )
        if self.days_left < SHORT_DAYS:
            days = "1 day" if self.days_left == 1 else f"{self.days_left} days"
            return f"{self.edition} is running short of {kind}: {days} left before words repeat."
        return ""


def kind_of_answers(edition: Edition) -> str:
    return f"answers of {edition.daily_length} letters" if edition.daily_length else "answers"


def _used_in_cycle(series: Edition, today: date) -> set[str]:
    """Return the answers that a series in list order has played in its current pass."""
    turns = [turn for day, turn in dailies.plan(series, today).items() if day <= today]
    cycle = max((cycle for _, cycle in turns), default=0)
    return {answer for answer, used_in in turns if used_in == cycle}


def warnings() -> list[str]:
    supplies = map(Supply.of, enabled_editions())
    return [warning for supply in supplies if (warning := supply.warning)]
