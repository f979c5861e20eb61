"""Players, their devices, and the figures that they brought from other games."""

from django.db import models
from django.utils import timezone

from puzzles.models import Language

# The player ID of a browser that has stored nothing. As a filter, None would match what has no
# player, such as a club whose host was erased. This matches nothing.
NOBODY = 0


class Player(models.Model):
    """Someone who plays. There is no account, and nothing here says who."""

    created_at = models.DateTimeField(default=timezone.now)
    # Nothing leads to them any more, and clean-up deletes them once it has deleted their plays.
    is_erased = models.BooleanField(default=False, db_default=False)
    # The zone that they fixed in Settings. Empty leaves it to each browser.
    time_zone = models.CharField(max_length=64, blank=True, default="", db_default="")
    # ISO dates that release 1.1.0 skipped for a change of zone. They break no streak.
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
    # It was handed on in a club, so its seats may be someone else's than its player's other ones.
    is_shared = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A device of player {self.player_id}"


class SignOut(models.Model):
    """A token that was signed out from another browser, kept so that its own can be told."""

    token_hash = models.CharField(primary_key=True, max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A sign-out of {self.created_at:%Y-%m-%d}"


class SignInLink(models.Model):
    """A way back in. After a merge a player has both sides' links, until they make a new one."""

    secret_hash = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="sign_in_links")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A sign-in link of player {self.player_id}"

    @property
    def stamp(self) -> str:
        return f"{self.created_at.timestamp():f}"


class BroughtRecord(models.Model):
    """Figures that a player typed in from another game. Nobody else ever sees them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    language = models.ForeignKey(Language, models.CASCADE, related_name="+")
    played = models.PositiveSmallIntegerField()
    won = models.PositiveSmallIntegerField()
    streak = models.PositiveSmallIntegerField()
    best = models.PositiveSmallIntegerField()
    # The last day that `streak` includes. Wins here add to it from the day after.
    streak_until = models.DateField()
    # No last day was given. `streak_until` is then the day before the record was brought.
    was_still_going = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "language"], name="one_brought_record_each")
        ]

    def __str__(self) -> str:
        return f"A record brought by player {self.player_id}"
