"""Work out which date a visitor is shown, from their time zone."""

from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone

from game.models import Player
from puzzles.models import SiteOptions
from puzzles.schedule import dailies
from puzzles.schedule.timetable import DAY

# A script reports the browser's time zone in this cookie, and also in the query parameter in case
# the browser refuses cookies.
ZONE_COOKIE, ZONE_PARAMETER = "hunchword_zone", "zone"


@cache
def known_zones() -> frozenset[str]:
    """List every time zone, including old names such as Asia/Calcutta that browsers still send."""
    return frozenset(available_timezones() - {"localtime", "Factory"})


def browser_zone(request: HttpRequest) -> str:
    zone = request.GET.get(ZONE_PARAMETER) or request.COOKIES.get(ZONE_COOKIE, "")
    return zone if zone and zone in known_zones() else ""


class Days:
    """The current date, and related dates, in a visitor's time zone.

    The zone is the one chosen in Settings, or else the browser's, or else the site's.
    """

    def __init__(self, player: Player | None, options: SiteOptions, browser_zone: str = "") -> None:
        self.options = options
        self.may_choose = options.own_midnight
        self.chosen_zone = player.time_zone if player else ""
        self.follows_browser = self.may_choose and not self.chosen_zone
        own_zone = (self.chosen_zone or browser_zone) if self.may_choose else ""
        self.zone = own_zone or settings.TIME_ZONE
        self.forgiven = frozenset(map(date.fromisoformat, player.forgiven_dates if player else ()))

    @classmethod
    def of(cls, player_id: int, browser_zone: str = "") -> "Days":
        return cls(Player.objects.filter(pk=player_id).first(), SiteOptions.current(), browser_zone)

    @property
    def today(self) -> date:
        now = timezone.now()
        day = timezone.localdate(now, ZoneInfo(self.zone))
        # Just after the admin allows players' own time zones, a player may be a day behind the
        # site. A daily that has already closed must not reopen, so the site's date is used.
        if self.options.switch_history and now >= dailies.closes_at(day, self.options):
            return timezone.localdate(now)
        return day

    @property
    def open_dates(self) -> list[date]:
        return dailies.open_dates(self.options)

    @property
    def next_change(self) -> datetime:
        return self.start_of(self.today + DAY)

    def start_of(self, day: date) -> datetime:
        return dailies.start_of(day, ZoneInfo(self.zone))
