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

# The page's script reports the browser's zone in this cookie. It uses the query parameter too, for
# a browser that refuses the cookie.
ZONE_COOKIE, ZONE_PARAMETER = "hunchword_zone", "zone"


@cache
def known_zones() -> frozenset[str]:
    """List every zone, with the old names, such as Asia/Calcutta, that some browsers still give."""
    return frozenset(available_timezones() - {"localtime", "Factory"})


def browser_zone(request: HttpRequest) -> str:
    """Return the zone that the browser has reported, or "" if it has reported none that we know."""
    zone = request.GET.get(ZONE_PARAMETER) or request.COOKIES.get(ZONE_COOKIE, "")
    return zone if zone and zone in known_zones() else ""


class Days:
    """A visitor's dates, in the zone from their Settings, their browser, or else the site."""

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
        # If the site has only just let players use their own zones, a date that had closed by then
        # stays closed.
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
