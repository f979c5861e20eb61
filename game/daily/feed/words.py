"""Which of a daily's words may be published."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from game.daily.kind import day_of
from game.play.tally import Tally
from puzzles import schedule, words
from puzzles.lines import tidy_line
from puzzles.meanings.senses import entry_for
from puzzles.models import Language, Puzzle, SiteOptions
from puzzles.timetable import DAY

# A game can be finished until the date after its own has closed.
COUNTS_FOR = 2 * DAY


class Published(NamedTuple):
    puzzle: Puzzle
    since: datetime
    meaning: str
    tally: Tally


def draw_days_in_play(series: Language) -> None:
    """So that today's length is known, and which words may count, before anybody has come."""
    open_dates = schedule.open_dates()
    with suppress(schedule.NoAnswers):
        for day in series.timetable.days(open_dates[0] - DAY, open_dates[-1]):
            if schedule.runs_on(series, day):
                schedule.daily_for(series, day)


def published(language: Language, most: int) -> Iterator[Published]:
    """The latest first. A day that nobody opened has no word, and is left out."""
    if language.withholds_words:
        return
    options = SiteOptions.current()
    open_dates = schedule.open_dates(options)
    last_closed = open_dates[0] - COUNTS_FOR
    closed = language.puzzles.filter(date__range=(language.first_day or date.min, last_closed))
    found = _far_from_repeats(language, list(closed.order_by("-date")[:most]), open_dates[-1])

    in_play = language.puzzles.filter(date__gt=last_closed, date__lte=open_dates[-1])
    withheld = {each.answer for each in in_play}
    withheld |= words.blocked_entries(language, [(each.answer, each.spelling) for each in found])
    yield from (_publish(each, options) for each in found if each.answer not in withheld)


def _far_from_repeats(language: Language, puzzles: list[Puzzle], last_open: date) -> list[Puzzle]:
    """The latest, and those so recent that the schedule cannot have brought them round again.

    Withholding only the very word that has come round would point to it.
    """
    answers = words.daily_answers(language).count()
    gap = min(schedule.REPEAT_GAP_DAYS, answers - 1 if language.is_in_order else answers // 2)
    earliest = language.timetable.step(last_open, -max(0, gap))
    return puzzles[:1] + [each for each in puzzles[1:] if day_of(each) >= earliest]


def _publish(puzzle: Puzzle, options: SiteOptions) -> Published:
    since = schedule.finish_by(day_of(puzzle), options)
    meaning = "; ".join(sense["gloss"] for sense in entry_for(puzzle, is_drawn=True).senses)
    return Published(puzzle, since, tidy_line(meaning), Tally.of_everyone(puzzle))
