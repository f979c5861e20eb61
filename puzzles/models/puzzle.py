from datetime import date
from typing import Self

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone

from puzzles.alphabet import MAX_ANSWER_LENGTH, MAX_LENGTH
from puzzles.ids import ID_LENGTH, new_id
from puzzles.models.edition import HasEdition, Language, Series
from puzzles.models.puzzle_set import PuzzleSet
from puzzles.spelling import MAX_SPELLING, Spelled, spell_as

DEFAULT_GUESSES = 6


class Kind(models.TextChoices):
    DAILY = "daily"
    PRACTICE = "practice"
    CUSTOM = "custom"
    CLUB = "club"


class PuzzleQuerySet(models.QuerySet["Puzzle"]):
    def released(self, today: date | None = None) -> Self:
        """Without the dailies of days after `today`, which by default is the site's."""
        return self.exclude(date__gt=today or timezone.localdate())


class Puzzle(HasEdition, models.Model):
    """Holds its own copy of the answer, so no change to the word lists reaches it."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    kind = models.CharField(max_length=8, choices=Kind)
    language = models.ForeignKey(Language, models.PROTECT, related_name="puzzles", db_index=False)
    # Only a daily can belong to a series.
    series = models.ForeignKey(
        Series, models.PROTECT, null=True, blank=True, related_name="puzzles", db_index=False
    )
    answer = models.CharField(max_length=MAX_ANSWER_LENGTH)
    # How the answer is written, if that differs. It is as secret as the answer, but for its gaps.
    spelling = models.CharField(max_length=MAX_SPELLING, blank=True, default="", db_default="")
    # The editor's definition of the answer, copied here when the word leaves the lists.
    definition = models.CharField(max_length=300, blank=True, default="", db_default="")
    max_guesses = models.PositiveSmallIntegerField(default=DEFAULT_GUESSES)
    any_letters = models.BooleanField(default=False)
    # Set by the first guess. Change an answer only in an UPDATE that requires this false.
    is_begun = models.BooleanField(default=False)

    date = models.DateField(null=True, blank=True)
    # Which pass through the answers list a daily belongs to: a pass has no repeats.
    cycle = models.PositiveIntegerField(default=0)
    # The editor who typed a daily's word, and so knows it. Empty if it was drawn at random.
    set_by = models.CharField(max_length=150, blank=True, default="", db_default="")

    hint = models.CharField(max_length=140, blank=True)
    message = models.CharField(max_length=280, blank=True)
    creator_name = models.CharField(max_length=30, blank=True)

    puzzle_set = models.ForeignKey(
        PuzzleSet, models.CASCADE, null=True, blank=True, related_name="puzzles"
    )
    # Positions count from 1. A word that was taken out of its set has none.
    set_position = models.PositiveSmallIntegerField(null=True, blank=True)
    # The copy of the form that made a custom puzzle, by which a double submit is recognised.
    form_id = models.CharField(max_length=ID_LENGTH, blank=True, default="", db_default="")

    created_at = models.DateTimeField(default=timezone.now)
    erased_at = models.DateTimeField(null=True, blank=True)
    is_removed = models.BooleanField(default=False)

    objects = PuzzleQuerySet.as_manager()

    class Meta:
        constraints = [
            # A unique constraint would take any two NULLs for different series.
            models.UniqueConstraint(
                "language", "date", Coalesce("series", 0), name="one_daily_a_day"
            ),
            models.CheckConstraint(
                condition=models.Q(kind=Kind.DAILY, date__isnull=False)
                | (~models.Q(kind=Kind.DAILY) & models.Q(date=None)),
                name="only_dailies_have_dates",
            ),
        ]

    def __str__(self) -> str:
        # Never the answer: this text reaches logs and the admin's history.
        return f"Daily of {self.date}" if self.date else f"Puzzle {self.id}"

    @property
    def length(self) -> int:
        return len(self.answer)

    @property
    def written(self) -> str:
        return self.spelling or self.answer

    @property
    def spelled(self) -> Spelled:
        return spell_as(self.language.alphabet, self.answer, self.spelling)

    @property
    def accepts_any_letters(self) -> bool:
        """A phrase or a very long word always does, as no list holds guesses of its shape."""
        return self.any_letters or self.length > MAX_LENGTH or self.spelled.is_phrase

    @property
    def number(self) -> int:
        """A daily's number, counted from its edition's first day. Days off have none."""
        assert self.date is not None
        return max(1, self.edition.timetable.count(self.edition.first_day or self.date, self.date))
