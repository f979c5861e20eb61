"""A club that follows the daily, a week at a time."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import DateField, Min, Q, QuerySet
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from game.clubs import points
from game.clubs.rounds.base import Column, Programme, Round, finished_by
from game.models import Club, Member, Outcome, Play
from game.web import links
from game.web.visitors import Visitor
from puzzles import schedule
from puzzles.models import Kind, Puzzle

WEEK = timedelta(days=7)


@dataclass
class WeekRound(Round):
    club: Club
    monday: date
    # The viewer's. Members further east may be playing a later date.
    today: date

    parameter = "week"
    label = _("Week")
    tab = _("The week")

    @property
    def key(self) -> str:
        return self.monday.isoformat()

    @property
    def name(self) -> str:
        if self.today < self.monday:
            return str(_("Next week"))
        if self.today < self.monday + WEEK:
            return str(_("This week"))
        # Translators: “j M Y” is a Django date format. Do not translate its letters.
        return _("Week of %(day)s") % {"day": date_format(self.monday, str(_("j M Y")))}

    def numbers(self) -> list[int]:
        days = self.club.language.timetable.days(self.monday, self.monday + timedelta(days=6))
        return [day.isoweekday() for day in days]

    def columns(self, numbers: list[int]) -> list[Column]:
        days = {number: self.monday + timedelta(days=number - 1) for number in numbers}
        last_open = schedule.open_dates()[-1]
        dailies = Puzzle.objects.released(last_open).filter(
            language=self.club.language_id, date__in=days.values()
        )
        drawn = {puzzle.date: puzzle for puzzle in dailies}
        return [
            Column(
                number,
                date_format(day, "D"),
                date_format(day, "l"),
                drawn.get(day),
                day <= last_open,
                day,
            )
            for number, day in days.items()
        ]

    def plays(self) -> QuerySet[Play]:
        sunday = self.monday + timedelta(days=6)
        return Dailies(self.club).shown_plays().filter(puzzle__date__range=(self.monday, sunday))

    def totals(self) -> Mapping[int, Sequence[int]]:
        return points.counted_now(self.plays())

    def current_number(self, player_id: int) -> int:
        numbers, today = self.numbers(), (self.today - self.monday).days + 1
        return max((n for n in numbers if n <= today), default=min(numbers, default=1))

    def path_to(self, column: Column) -> str:
        if column.day is None or column.day > self.today:
            return ""
        if schedule.is_released(self.club.language, column.day, self.today):
            return reverse("past_daily", args=[self.club.language.code, column.day])
        return reverse("puzzle", args=[column.puzzle.pk]) if column.puzzle else ""

    def csv_name(self, column: Column) -> str:
        return str(column.day)


@dataclass
class Dailies(Programme):
    viewer: Visitor | None = None

    round_type = WeekRound
    host_sets_words = False
    gives_codes = False

    summary = _("You are the host · follows the daily")
    what_the_host_sees = _(
        "The host will see your nickname, results and guesses at the daily puzzle from today on."
    )

    nickname_taken = _(
        "Someone in this club already has that nickname. "
        "If that is you, use your sign-in link. If not, choose another."
    )

    def rounds(self, *, unopened_too: bool = False) -> list[Round]:
        """The viewer's week comes first. One that has begun only further east comes last."""
        today = self.viewer.today if self.viewer else timezone.localdate()
        founded = timezone.localdate(self.club.created_at)
        first_joined = self.club.members.aggregate(first=Min("joined_on"))["first"] or founded
        monday = today - timedelta(days=today.weekday())
        weeks = max(0, (monday - min(founded, first_joined)).days + 6) // 7 + 1
        mondays = [monday - n * WEEK for n in range(weeks)]
        if monday + WEEK <= schedule.open_dates()[-1]:
            mondays.append(monday + WEEK)
        return [WeekRound(self.club, each, today) for each in mondays]

    def plays(self) -> QuerySet[Play]:
        return self._since_joining().filter(counts=True)

    def shown_plays(self) -> QuerySet[Play]:
        yesterday = schedule.open_dates()[0] - timedelta(days=1)
        under_way = Q(outcome=Outcome.PLAYING, guess_count__gt=0, puzzle__date__gte=yesterday)
        return self._since_joining().filter(Q(counts=True) | under_way)

    def _since_joining(self) -> QuerySet[Play]:
        return Play.objects.filter(
            player__memberships__club=self.club,
            # Without the cast, SQLite walks every day since joining, for each member.
            player__memberships__joined_on__lte=Cast("puzzle__date", DateField()),
            puzzle__language=self.club.language_id,
        )

    def activity(self) -> QuerySet[Play]:
        return Play.objects.filter(
            player__memberships__club=self.club,
            puzzle__kind=Kind.DAILY,
            puzzle__language=self.club.language_id,
        )

    def landing_path(self, member: Member) -> str:
        return links.today_path(self.club.language)

    def known_to(self, member: Member | None, puzzles: Collection[str]) -> set[str]:
        """Each of a club's hosts knows only the dailies that they have finished themselves."""
        person = member or self.viewer
        return finished_by(person.player_id, puzzles) if person else set()

    def place_of(self, puzzle: Puzzle) -> tuple[str, str]:
        assert puzzle.date is not None
        return date_format(puzzle.date, "MONTH_DAY_FORMAT"), ""
