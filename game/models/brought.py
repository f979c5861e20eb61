from django.db import models

from game.models.player import Player
from puzzles.models import Language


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
