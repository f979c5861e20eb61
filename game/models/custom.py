"""Models that link players to a `PuzzleSet`, since the `puzzles` app cannot import players."""

from django.db import models

from game.models.player import Player
from puzzles.models import PuzzleSet


class Ownership(models.Model):
    """The record of which player made a set."""

    puzzle_set = models.OneToOneField(PuzzleSet, models.CASCADE, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="ownerships")

    def __str__(self) -> str:
        return f"Ownership of {self.pk}"


class Nickname(models.Model):
    """The name under which a player appears in the results that a set's creator sees."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, related_name="nicknames")
    name = models.CharField(max_length=30)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle_set"], name="one_nickname_each")
        ]

    def __str__(self) -> str:
        return f"A nickname of player {self.player_id}"
