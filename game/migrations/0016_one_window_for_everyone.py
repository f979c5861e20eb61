"""Replace each player's history of time zones with their zone and the dates that it forgave.

`ZoneHistory` is release 1.1.0's way of reading that history, which no running code has any more.
"""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import migrations, models
from django.utils import timezone

DAY = timedelta(days=1)


def date_in(zone: str, moment: datetime) -> date:
    return moment.astimezone(ZoneInfo(zone or settings.TIME_ZONE)).date()


class ZoneHistory:
    """A move west never turned the date back, and a move east skipped the dates that it ended."""

    def __init__(self, player: Any, switch_history: list[dict[str, Any]]) -> None:
        self.skipped = set(map(date.fromisoformat, player.merged_skips))
        # Each holds when it began, its zone, and the earliest date that it could show.
        self.stretches: list[tuple[datetime, str, date]] = []
        chosen = [
            (datetime.fromisoformat(each["at"]), each["zone"], each["is_fresh_start"], False)
            for each in player.zone_changes
        ]
        switched = []
        for each in switch_history:
            at = datetime.fromisoformat(each["at"])
            if zones := [zone for since, zone, _, _ in chosen if since <= at]:
                switched.append((at, zones[-1] if each["is_on"] else "", False, True))
        for move in sorted(chosen + switched, key=lambda move: move[0]):
            self.follow(*move)

    def date_at(self, moment: datetime) -> date:
        for since, zone, earliest in reversed(self.stretches):
            if since <= moment:
                return max(earliest, date_in(zone, moment))
        return date_in("", moment)

    def end_of(self, day: date) -> datetime:
        zone = (self.stretches and self.stretches[-1][1]) or settings.TIME_ZONE
        return datetime.combine(day + DAY, time.min, ZoneInfo(zone)).astimezone(UTC)

    def follow(self, at: datetime, zone: str, is_fresh_start: bool, is_by_admin: bool) -> None:
        reached, arrived = self.date_at(at), date_in(zone, at)
        was_to_end = self.end_of(reached)
        self.stretches.append((at, zone, date.min if is_fresh_start else reached))
        self.skipped.update(reached + n * DAY for n in range((arrived - reached).days))
        if is_by_admin and (arrived > reached or self.end_of(reached) < was_to_end):
            self.skipped.add(max(reached, arrived))

    def has_extra_time(self, day: date, started_at: datetime) -> bool:
        """Say whether a game under way still counts, and has more time for a skipped date."""
        last_full_day = self.date_at(timezone.now()) - DAY
        while last_full_day in self.skipped:
            last_full_day -= DAY
        return day + DAY in self.skipped and max(self.date_at(started_at), last_full_day) <= day


def store_zones_and_forgiven_dates(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    options = apps.get_model("puzzles", "SiteOptions").objects.using(database).first()
    players = apps.get_model("game", "Player").objects.using(database)
    for player in players.exclude(zone_changes=[], merged_skips={}).iterator():
        history = ZoneHistory(player, options.switch_history if options else [])
        under_way = player.plays.filter(outcome="playing", guess_count__gt=0, puzzle__kind="daily")
        # No game has extra time from now on, so the streak that waited for one is kept this way.
        forgiven = history.skipped | {
            day
            for day, started_at in under_way.values_list("puzzle__date", "started_at")
            if history.has_extra_time(day, started_at)
        }
        player.time_zone = player.zone_changes[-1]["zone"] if player.zone_changes else ""
        player.forgiven_dates = sorted(day.isoformat() for day in forgiven)
        player.save(update_fields=["time_zone", "forgiven_dates"])


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0015_complete_reviews"),
        ("puzzles", "0011_feed_switch"),
    ]

    operations = [
        migrations.AddField(
            model_name="broughtrecord",
            name="was_still_going",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="time_zone",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
        migrations.AddField(
            model_name="player",
            name="forgiven_dates",
            field=models.JSONField(db_default=[], default=list),
        ),
        migrations.RunPython(store_zones_and_forgiven_dates, migrations.RunPython.noop),
        migrations.RemoveField(model_name="player", name="zone_changes"),
        migrations.RemoveField(model_name="player", name="merged_skips"),
    ]
