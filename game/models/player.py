"""Players, their devices, and the statistics that they copied in from other games."""

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone

from puzzles.models import HasEdition, Language, Series

# The player ID of a browser that has stored nothing. It matches no row, whereas a filter by None
# would match rows that have no player, such as a club whose host was erased.
NOBODY = 0


class Player(models.Model):
    """An anonymous player, who has no account, name or email address."""

    created_at = models.DateTimeField(default=timezone.now)
    # Nobody can sign in as an erased player. The clean-up deletes their plays, and then this row.
    is_erased = models.BooleanField(default=False, db_default=False)
    # The player chooses this zone in Settings. If it is empty, each browser uses its own zone.
    time_zone = models.CharField(max_length=64, blank=True, default="", db_default="")
    # Release 1.1.0 made a player skip these ISO dates when they changed time zone, so missing them
    # does not break a streak.
    forgiven_dates = models.JSONField(default=list, db_default=[])

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=models.Q(is_erased=True), name="erased_players")
        ]

    def __str__(self) -> str:
        return f"Player {self.pk}"


class Device(models.Model):
    """One browser of a player, known by the SHA-256 of the token in its cookie."""

    token_hash = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    # A device is marked as shared once someone presses "Not you?" in a club, because its club seats
    # may then belong to different people.
    is_shared = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A device of player {self.player_id}"


class SignOut(models.Model):
    """The record that a browser was signed out from elsewhere, kept to explain that to its user."""

    token_hash = models.CharField(primary_key=True, max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A sign-out of {self.created_at:%Y-%m-%d}"


class SignInLink(models.Model):
    """A secret link that signs a browser in as a player.

    A player normally has at most one link, but keeps the links of any player merged into them.
    """

    secret_hash = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="sign_in_links")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A sign-in link of player {self.player_id}"

    @property
    def stamp(self) -> str:
        return f"{self.created_at.timestamp():f}"


class BroughtRecord(HasEdition, models.Model):
    """Statistics that a player copied in from another game. Only that player sees them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    language = models.ForeignKey(Language, models.CASCADE, related_name="+")
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="+")
    played = models.PositiveSmallIntegerField()
    won = models.PositiveSmallIntegerField()
    streak = models.PositiveSmallIntegerField()
    best = models.PositiveSmallIntegerField()
    # `streak` runs up to and including this day. Wins on this site extend it from the next day.
    streak_until = models.DateField()
    # `was_still_going` means that the player gave no last day for the streak. `streak_until` is
    # then the day before they entered the record.
    was_still_going = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "player", "language", Coalesce("series", 0), name="one_brought_record_each"
            )
        ]

    def __str__(self) -> str:
        return f"A record brought by player {self.player_id}"
