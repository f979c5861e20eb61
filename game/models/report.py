from django.db import models
from django.utils import timezone

from game.models.club import Club
from puzzles.models import Puzzle, PuzzleSet


class Report(models.Model):
    """A complaint about a set, a club or one of a club's puzzles. It does not name its sender."""

    puzzle_set = models.ForeignKey(PuzzleSet, models.CASCADE, null=True, related_name="reports")
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, null=True, related_name="reports")
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="reports")
    reason = models.CharField(max_length=280, blank=True)
    # A hash of the browser's token and the reported object lets each browser count only once. The
    # hash is cleared when the report is closed.
    reporter = models.CharField(max_length=64, blank=True, default="", db_default="")
    created_at = models.DateTimeField("reported", default=timezone.now)
    closed_at = models.DateTimeField("closed", null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(puzzle_set__isnull=False, puzzle=None, club=None)
                | models.Q(puzzle_set=None, puzzle__isnull=False, club=None)
                | models.Q(puzzle_set=None, puzzle=None, club__isnull=False),
                name="one_subject_reported",
            )
        ]

    def __str__(self) -> str:
        return f"Report {self.pk}"
