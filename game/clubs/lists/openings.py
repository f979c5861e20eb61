"""The ways in which a club's list opens, and so the order in which a member meets its words."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Exists, Max, OuterRef, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.models import Club, ClubList, ClubWord, Member, Play
from game.models.club import NEVER, ClubWordQuerySet

WARNING_DAYS = 3
DAY = timedelta(days=1)
# A race that has stood still for longer than this gives way to a newer list.
LONGEST_BREAK = timedelta(minutes=30)


def today_for(time_zone: str) -> date:
    return timezone.localdate(timezone=ZoneInfo(time_zone))


def unfinished_by(member: Member, words: ClubWordQuerySet) -> QuerySet[ClubWord]:
    finished = Play.objects.finished().filter(player=member.player_id, puzzle=OuterRef("pk"))
    return words.opened().filter(~Exists(finished), is_closed=False)


@dataclass
class Opening(ABC):
    club_list: ClubList

    @property
    @abstractmethod
    def description(self) -> str: ...

    @abstractmethod
    def start(self) -> datetime:
        """When a new list opens."""

    @abstractmethod
    def time_for(self, offset: int, last: datetime | None) -> datetime:
        """When an added word opens, given its place among those added and the last one's time."""

    @abstractmethod
    def next_word(self, member: Member) -> ClubWord | None: ...

    @abstractmethod
    def has_reached(self, member: Member, word: ClubWord) -> bool:
        """Whether this member may begin a word whose time has come."""

    @abstractmethod
    def current_word(self, player_id: int) -> ClubWord | None:
        """The one that a page about this list starts at."""

    @abstractmethod
    def shortage(self) -> str:
        """A warning for the host that the words are running out, or nothing."""

    def is_open(self, word: ClubWord) -> bool:
        return word.opens_at <= timezone.now()

    def day_of(self, word: ClubWord) -> date | None:
        return None

    def has_passed(self, word: ClubWord) -> bool:
        """Whether a later word that took this one's place would open early."""
        return False

    def _unfinished(self, member: Member) -> QuerySet[ClubWord]:
        return unfinished_by(member, self.club_list.words.all())


class InOrder(Opening):
    """All the words are open at once, and each member plays them in order."""

    all_played = gettext_lazy("You have played every word that is open.")

    @property
    def description(self) -> str:
        return _("Open at once, and played in order.")

    def start(self) -> datetime:
        return timezone.now()

    def time_for(self, offset: int, last: datetime | None) -> datetime:
        return self.club_list.opens_at

    def next_word(self, member: Member) -> ClubWord | None:
        return self._unfinished(member).first()

    def has_reached(self, member: Member, word: ClubWord) -> bool:
        return not self._unfinished(member).filter(position__lt=word.position).exists()

    def current_word(self, player_id: int) -> ClubWord | None:
        words = self.club_list.words.opened()
        begun = words.filter(puzzle__plays__player=player_id, puzzle__plays__guess_count__gt=0)
        return begun.last() or words.first()

    def shortage(self) -> str:
        pupils = self.club_list.scores.filter(member__is_host=False)
        furthest = pupils.aggregate(most=Max("finished", default=0))["most"]
        warnings = [
            _("The words are running out: someone has none left in the newest list."),
            _("The words are running out: someone has one left in the newest list."),
            _("The words are running out: someone has two left in the newest list."),
        ]
        left = max(self.club_list.words.kept().count() - furthest, 0)
        return warnings[left] if furthest and left < len(warnings) else ""


class OneADay(Opening):
    """The calendar sets the order, so that someone who misses a day can still play today's."""

    all_played = gettext_lazy(
        "You have played every word that is open. A new one opens each day, while the list lasts."
    )

    @property
    def description(self) -> str:
        return _("One word a day, at midnight in %(zone)s.") % {"zone": self.club_list.time_zone}

    def start(self) -> datetime:
        return max(self._midnight(self._first_day), timezone.now())

    def time_for(self, offset: int, last: datetime | None) -> datetime:
        first = max(self._first_day, today_for(self.club_list.time_zone))
        if last:
            first = max(first, self._day(last) + DAY)
        return self._midnight(first + offset * DAY)

    def next_word(self, member: Member) -> ClubWord | None:
        return self._unfinished(member).last()

    def has_reached(self, member: Member, word: ClubWord) -> bool:
        return True

    def current_word(self, player_id: int) -> ClubWord | None:
        return self.club_list.words.opened().last()

    def shortage(self) -> str:
        words = ClubWord.objects.filter(list__club=self.club_list.club_id, list__is_live=False)
        day = self._day(words.aggregate(last=Max("opens_at"))["last"] or self.club_list.opens_at)
        days_left = (day - today_for(self.club_list.time_zone)).days
        if days_left > WARNING_DAYS:
            return ""
        if days_left > 0:
            warning = _("The words are running out: the last one opens on %(day)s.")
        else:
            warning = _("The words are running out: the last one opened on %(day)s.")
        return warning % {"day": date_format(day, "MONTH_DAY_FORMAT")}

    def day_of(self, word: ClubWord) -> date:
        return self._day(word.opens_at)

    def has_passed(self, word: ClubWord) -> bool:
        return word.opens_at + DAY <= timezone.now()

    @property
    def _first_day(self) -> date:
        assert self.club_list.starts_on is not None
        return self.club_list.starts_on

    def _day(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.club_list.time_zone)).date()

    def _midnight(self, day: date) -> datetime:
        return datetime.combine(day, time.min, ZoneInfo(self.club_list.time_zone))


class Live(Opening):
    """The host sets the pace. `game.clubs.live` opens and closes the words."""

    all_played = gettext_lazy("The host opens each word for everyone at once.")

    @property
    def description(self) -> str:
        return str(self.all_played)

    def start(self) -> datetime:
        """Make this the club's newest race, even if the clock has stepped back."""
        races = ClubList.objects.filter(club=self.club_list.club_id, is_live=True)
        now = timezone.now()
        return max(now, races.aggregate(newest=Max("opens_at"))["newest"] or now)

    def time_for(self, offset: int, last: datetime | None) -> datetime:
        return NEVER

    def next_word(self, member: Member) -> ClubWord | None:
        return self._unfinished(member).first()

    def has_reached(self, member: Member, word: ClubWord) -> bool:
        return True

    def current_word(self, player_id: int) -> ClubWord | None:
        return self.club_list.words.opened().last()

    def shortage(self) -> str:
        return ""

    def is_open(self, word: ClubWord) -> bool:
        """Whatever the clock says, since another server's may be ahead of this one's."""
        return word.closes_at is not None


def opening_of(club_list: ClubList) -> Opening:
    if club_list.is_live:
        return Live(club_list)
    return OneADay(club_list) if club_list.starts_on else InOrder(club_list)


def landing_list(club: Club) -> ClubList | None:
    """Find the list that the club's link leads to: a race that is under way, or else the newest."""
    newest = club.lists.opened().first()
    if newest and not newest.is_live and (race := club.lists.opened().filter(is_live=True).first()):
        is_recent = timezone.now() < race.opens_at + timedelta(seconds=race.seconds) + LONGEST_BREAK
        if is_recent and race.words.kept().filter(is_closed=False).exists():
            return race
    return newest
