"""A round is what a club plays together: one of its own lists, or one week of dailies."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils import timezone

from game.clubs import scores, sequence
from game.models import Club, ClubList, Play
from puzzles.models import Puzzle

WEEK = timedelta(days=7)


class Column(NamedTuple):
    """One word of a round. `puzzle` is None for a daily that has not been drawn or released."""

    number: int
    label: str
    puzzle: Puzzle | None
    is_open: bool
    day: date | None


@dataclass
class ListRound:
    club_list: ClubList
    parameter = "list"

    @property
    def key(self) -> str:
        return str(self.club_list.pk)

    @property
    def name(self) -> str:
        return self.club_list.name

    def numbers(self) -> list[int]:
        return list(sequence.words_of(self.club_list).values_list("position", flat=True))

    def columns(self, numbers: list[int]) -> list[Column]:
        now, zone = timezone.now(), ZoneInfo(self.club_list.time_zone)
        words = self.club_list.words.filter(position__in=numbers).select_related("puzzle")
        return [
            Column(
                word.position,
                str(word.position),
                word.puzzle,
                word.opens_at <= now,
                word.opens_at.astimezone(zone).date() if self.club_list.starts_on else None,
            )
            for word in words.order_by("position")
        ]

    def plays(self) -> QuerySet[Play]:
        return scores.club_plays(self.club_list.club).filter(puzzle__club_word__list=self.club_list)


@dataclass
class WeekRound:
    club: Club
    monday: date
    parameter = "week"

    @property
    def key(self) -> str:
        return self.monday.isoformat()

    @property
    def name(self) -> str:
        if timezone.localdate() < self.monday + WEEK:
            return "This week"
        return f"Week of {self.monday.day} {self.monday:%b %Y}"

    def numbers(self) -> list[int]:
        return list(range(1, 8))

    def columns(self, numbers: list[int]) -> list[Column]:
        days = {number: self.monday + timedelta(days=number - 1) for number in numbers}
        dailies = Puzzle.objects.released().filter(
            language=self.club.language_id, date__in=days.values()
        )
        drawn, today = {puzzle.date: puzzle for puzzle in dailies}, timezone.localdate()
        return [Column(n, f"{d:%a}", drawn.get(d), d <= today, d) for n, d in days.items()]

    def plays(self) -> QuerySet[Play]:
        sunday = self.monday + timedelta(days=6)
        return scores.club_plays(self.club).filter(puzzle__date__range=(self.monday, sunday))


Round = ListRound | WeekRound


def rounds_of(club: Club, *, unopened_too: bool = False) -> list[Round]:
    """Newest first, with lists that have not opened yet, if wanted, at the end."""
    if club.follows_daily:
        today = timezone.localdate()
        monday = today - timedelta(days=today.weekday())
        weeks = max(0, (monday - timezone.localdate(club.created_at)).days + 6) // 7 + 1
        return [WeekRound(club, monday - n * WEEK) for n in range(weeks)]
    lists = list(sequence.open_lists(club))
    if unopened_too:
        lists += club.lists.exclude(pk__in=[each.pk for each in lists]).order_by("opens_at")
    return [ListRound(club_list) for club_list in lists]


def pick(rounds: list[Round], key: str | None) -> Round | None:
    """The round with this key, or else the newest."""
    return next((each for each in rounds if each.key == key), rounds[0] if rounds else None)
