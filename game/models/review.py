"""What is stored for the review of a finished game."""

from django.db import models

from game.models.play import Play
from puzzles.models import Language


class Review(models.Model):
    """The analysis of a finished play, stored so that it stays the same when word lists change."""

    play = models.OneToOneField(Play, models.CASCADE, primary_key=True, related_name="review")
    analysis = models.JSONField()

    def __str__(self) -> str:
        return f"Review of play {self.pk}"


class Opening(models.Model):
    """The solver's first guess for a language and a length, stored because it is slow to find."""

    language = models.ForeignKey(Language, models.CASCADE, related_name="+", db_index=False)
    length = models.PositiveSmallIntegerField()
    # This hash of the word lists shows whether they have changed since `word` was found.
    digest = models.CharField(max_length=64)
    word = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["language", "length"], name="one_opening_each")
        ]

    def __str__(self) -> str:
        return self.word
