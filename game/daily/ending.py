"""What the end of a daily shows of the player's record."""

from datetime import date, timedelta
from typing import NamedTuple
from urllib.parse import urlencode

from game.common import links
from game.daily import streaks
from game.play import queries
from game.play.game import Game
from game.play.kinds import Context
from game.play.tally import Tally
from puzzles.schedule import dailies
from puzzles.schedule.timetable import DAY

EARLY_MILESTONES = (3, 7, 14, 30, 50)
_REST_OF_THE_WEEK = timedelta(days=6)


class Day(NamedTuple):
    date: date
    is_played: bool
    # If it was won.
    guesses: int | None


class Record(NamedTuple):
    tally: Tally
    streak: int
    best: int
    week: list[Day]
    is_milestone: bool
    is_new_best: bool


def surroundings(game: Game) -> Context:
    """A puzzle from the archive changes no figure, so its ending shows none."""
    today, day = game.visitor.today, game.puzzle.date
    assert day is not None
    language = game.puzzle.language
    memberships = queries.memberships(game.visitor.player_id, language)
    others = queries.other_dailies_to_play(game.visitor.player_id, language, today)
    context: Context = {
        "archive_query": _archive_query(game, day, today),
        "next_change": game.visitor.days.next_change,
        "memberships": memberships,
        "other_dailies": others,
    }
    if day == today and language.timetable.is_off(today + DAY):
        context["next_day"] = dailies.next_day(language, today)
    if game.play.counts or day == today:
        found = streaks.daily_stats(game.visitor, language)
        context["record"] = _record(game, found, today)
        context |= {"unfinished": found.unfinished, "last_chance": found.last_chance}
        context["has_finished_others"] = found.tally.played > 1
    return context


def _record(game: Game, found: streaks.DailyStats, today: date) -> Record:
    days = game.puzzle.language.timetable.days(today - _REST_OF_THE_WEEK, today)
    week = [Day(day, day in found.results, found.results.get(day)) for day in days]
    # A game that is looked at again later takes no credit for what the streak has become.
    is_latest = found.current is not None and found.current.last_day == game.puzzle.date
    is_feat = game.play.is_won and game.play.counts and is_latest
    return Record(
        found.tally,
        found.streak,
        found.best,
        week,
        is_milestone=is_feat and _is_milestone(found.streak),
        is_new_best=is_feat and _is_new_best(found),
    )


def _is_milestone(streak: int) -> bool:
    return streak in EARLY_MILESTONES or (streak > 0 and 0 in (streak % 100, streak % 365))


def _is_new_best(found: streaks.DailyStats) -> bool:
    """Only on the day when it passes an earlier streak, so that it stays an event."""
    earlier = [run.length for run in found.runs if run != found.current]
    if found.brought and found.brought.best > found.brought.streak:
        earlier.append(found.brought.best)
    return found.streak >= 3 and found.streak == max(earlier, default=0) + 1


def _archive_query(game: Game, day: date, today: date) -> str:
    """The archive opens at this puzzle's month."""
    language = game.puzzle.language
    if not language.is_enabled:
        return ""
    query = links.language_query(language)
    if (language.first_day or today) <= day < today.replace(day=1):
        query["month"] = f"{day:%Y-%m}"
    return f"?{urlencode(query)}" if query else ""
