"""The time zone that a player may choose in Settings."""

from collections import defaultdict
from functools import cache
from importlib.resources import files

from game.identity.days import Days
from game.identity.visitors import Visitor
from game.models import NOBODY, Player
from game.play import transactions
from puzzles.models import SiteOptions


@cache
def by_region() -> list[tuple[str, list[tuple[str, str]]]]:
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    regions = defaultdict(list)
    for name in (line.split("\t")[2] for line in table.splitlines() if not line.startswith("#")):
        regions[name.partition("/")[0]].append((name, display_name(name.rpartition("/")[2])))
    return [
        (region, sorted(cities, key=lambda city: city[1]))
        for region, cities in sorted(regions.items())
    ]


def display_name(zone: str) -> str:
    return zone.replace("_", " ")


def choose(visitor: Visitor, zone: str) -> bool:
    """Save the player's time zone, or return False if the site does not allow a choice.

    An empty `zone` means that each browser uses its own.
    """
    if visitor.player_id == NOBODY and not zone:
        return True
    if not SiteOptions.current().own_midnight:
        return False
    with transactions.atomic():
        player_id = transactions.lock_visitor(visitor)
        Player.objects.filter(pk=player_id).update(time_zone=zone)
    visitor.days = Days.of(player_id, visitor.browser_zone)
    return True
