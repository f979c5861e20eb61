"""The upgrade from release 1.1.0's histories of time zones."""

from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from game.daily.streaks import daily_stats
from game.identity.visitors import Visitor
from game.models import Player
from puzzles.models import Language, SiteOptions
from tests.game.daily.zones import AUCKLAND, HONOLULU, KIRITIMATI, PAGO_PAGO


def march(day, hour=12):
    return datetime(2027, 3, day, hour, 30, tzinfo=UTC)


def move(at, zone, is_fresh_start=False):
    return {"at": at.isoformat(), "zone": zone, "is_fresh_start": is_fresh_start}


# Each player's history, the dates in March that they won, and a date that they have only begun.
PLAYERS = {
    "stayed": ({}, [11, 12, 13], None),
    "went west": ({"zone_changes": [move(march(12, 2), HONOLULU)]}, [10, 12, 13], None),
    "went east": (
        {"zone_changes": [move(march(10), PAGO_PAGO, True), move(march(12, 10), KIRITIMATI)]},
        [10, 13],
        None,
    ),
    "merged": ({"merged_skips": {"2027-03-12": march(12).isoformat()}}, [11, 13], None),
    "under way": (
        {"zone_changes": [move(march(12), AUCKLAND), move(march(12, 13), PAGO_PAGO)]},
        [10],
        11,
    ),
    "switched": ({"zone_changes": [move(march(1), HONOLULU, True)]}, [1, 4, 5], None),
}
SWITCHINGS = [(march(3, 2), False), (march(4, 12), True)]


@pytest.fixture
def upgraded(clock, transactional_db, own_midnight):
    """Return each player's ID, after an upgrade at half past noon on 13 March."""
    history = [{"at": at.isoformat(), "is_on": is_on} for at, is_on in SWITCHINGS]
    SiteOptions.objects.update(switch_history=history)
    dailies = Language.objects.get().puzzles
    puzzle_ids = {
        day: dailies.create(kind="daily", date=date(2027, 3, day), answer="crane").pk
        for day in range(1, 14)
    }
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    old_apps = executor.migrate([("game", "0015_complete_reviews")]).apps
    player_ids = {}
    for name, (fields, won, begun) in PLAYERS.items():
        player = old_apps.get_model("game", "Player").objects.create(**fields)
        player_ids[name] = player.pk
        for day in filter(None, [*won, begun]):
            player.plays.create(
                puzzle_id=puzzle_ids[day],
                guess_count=1,
                outcome="won" if day in won else "playing",
                counts=day in won,
                started_at=march(day),
            )
    clock.move_to(march(13))
    MigrationExecutor(connection).migrate(latest)
    return player_ids


@pytest.mark.slow
def test_zones_forgiven_dates_and_streaks_are_kept(upgraded):
    def kept(player_id):
        visitor, player = Visitor(), Player.objects.get(pk=player_id)
        visitor.player_id = player_id
        stats = daily_stats(visitor, Language.objects.get())
        forgiven = [date.fromisoformat(day).day for day in player.forgiven_dates]
        return player.time_zone, forgiven, stats.streak, stats.best

    assert {name: kept(player_id) for name, player_id in upgraded.items()} == {
        "stayed": ("", [], 3, 3),
        "went west": (HONOLULU, [], 2, 2),
        "went east": (KIRITIMATI, [11, 12], 2, 2),
        "merged": ("", [12], 2, 2),
        "under way": (PAGO_PAGO, [11, 12], 1, 1),
        "switched": (HONOLULU, [2, 3], 0, 3),
    }
