from typing import Self

from django.db import models
from django.utils import timezone

from game.models.player import Player
from puzzles.models import Puzzle


class Outcome(models.TextChoices):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class PlayQuerySet(models.QuerySet["Play"]):
    def begun(self) -> Self:
        """Exclude plays with no guess, which are stored for a hint or a new practice game."""
        return self.filter(guess_count__gt=0)

    def kept(self) -> Self:
        """Leave out the plays of erased puzzles, which the clean-up has yet to delete."""
        return self.filter(puzzle__erased_at=None)

    def finished(self) -> Self:
        return self.exclude(outcome=Outcome.PLAYING)

    def counted(self) -> Self:
        return self.filter(counts=True)


class Play(models.Model):
    """One player's game of one puzzle. Statistics are derived from plays."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="plays", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="plays")
    guesses = models.TextField(blank=True, help_text="In order, separated by spaces.")
    guess_count = models.PositiveSmallIntegerField(default=0)
    hard_mode = models.BooleanField(default=False)
    outcome = models.CharField(max_length=7, choices=Outcome, default=Outcome.PLAYING.value)
    # `counts` is set when the game ends, and says whether daily statistics include the play.
    counts = models.BooleanField(default=False)
    used_hint = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    # `played_at` is the time of the latest guess, or the time when a finished game ended.
    played_at = models.DateTimeField(default=timezone.now)

    objects = PlayQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_play_each")]
        indexes = [
            # This index covers the query for a puzzle's results. It is partial, so that guesses in
            # the middle of a game do not have to update it.
            models.Index(
                fields=["puzzle", "outcome", "guess_count"],
                condition=~models.Q(outcome=Outcome.PLAYING.value),
                name="finished_plays",
            )
        ]

    def __str__(self) -> str:
        return f"Play {self.pk}"

    @property
    def words(self) -> list[str]:
        return self.guesses.split()

    @property
    def is_over(self) -> bool:
        return self.outcome != Outcome.PLAYING

    @property
    def is_won(self) -> bool:
        return self.outcome == Outcome.WON

    @property
    def is_given_up(self) -> bool:
        return self.outcome == Outcome.LOST and self.guess_count < self.puzzle.max_guesses
