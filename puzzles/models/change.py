"""Imports, bulk moves and bulk deletions of words, with what is needed to undo them."""

import json
import zlib
from datetime import timedelta
from typing import Any, Self

from django.db import models
from django.utils import timezone

from puzzles.alphabet import MAX_ANSWER_LENGTH
from puzzles.ids import ID_LENGTH
from puzzles.models.edition import HasEdition, Language, Series
from puzzles.models.word import WordList

PREVIEW_LIFETIME = timedelta(hours=24)


class WordChangeQuerySet(models.QuerySet["WordChange"]):
    def current(self) -> Self:
        return self.exclude(started_at=None, created_at__lt=timezone.now() - PREVIEW_LIFETIME)

    def previews(self) -> Self:
        return self.filter(started_at=None)

    def last_started(self) -> "WordChange | None":
        return self.exclude(started_at=None).order_by("started_at", "pk").last()


class WordChange(HasEdition, models.Model):
    """An import, a bulk move or a bulk deletion. It is a preview until an editor confirms it."""

    class Action(models.TextChoices):
        IMPORT = "import"
        MOVE = "move"
        DELETE = "delete"

    class Stage(models.TextChoices):
        PREVIEW = "preview", "Not confirmed"
        APPLYING = "applying", "Unfinished"
        DONE = "done", "Done"
        UNDOING = "undoing", "Partly undone"
        UNDONE = "undone", "Undone"

    action = models.CharField(max_length=6, choices=Action)
    stage = models.CharField("status", max_length=8, choices=Stage, default=Stage.PREVIEW.value)
    # Only an import has an edition, since the words of a move or a deletion may span several.
    language = models.ForeignKey(Language, models.CASCADE, null=True, related_name="+")
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="+", db_index=False)
    target = models.CharField(max_length=7, choices=WordList, blank=True)
    origin = models.CharField(max_length=100, help_text="The name of a file or of a list.")
    author = models.CharField("by", max_length=150)
    # This JSON is a `puzzles.editing.summary.Summary`.
    summary = models.JSONField(default=dict)
    changed = models.PositiveIntegerField("words changed", default=0)
    created_at = models.DateTimeField("when", default=timezone.now)
    started_at = models.DateTimeField(null=True)

    objects = WordChangeQuerySet.as_manager()

    class Meta:
        verbose_name = "import or move"
        verbose_name_plural = "imports and moves"
        # The permissions for words apply to their changes too.
        default_permissions = []

    def __str__(self) -> str:
        target = self.get_target_display()
        if self.action == self.Action.IMPORT:
            return f"Import of {self.origin} into {target} ({self.edition})"
        if self.action == self.Action.MOVE:
            return f"Move from {self.origin} to {target}"
        return f"Deletion from {self.origin}"


class ChangeSource(models.Model):
    """The file behind an import's preview, kept so that it can be read again with other options."""

    change = models.OneToOneField(WordChange, models.CASCADE, primary_key=True)
    packed = models.BinaryField()

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"Source of change {self.pk}"


class ChangePart(HasEdition, models.Model):
    """A batch of a change's words, small enough to be written in one short transaction."""

    change = models.ForeignKey(WordChange, models.CASCADE, related_name="parts")
    language = models.ForeignKey(Language, models.CASCADE, related_name="+", db_index=False)
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="+", db_index=False)
    is_applied = models.BooleanField(default=False)
    # This compressed JSON holds the words to write or, afterwards, their old and new states.
    packed = models.BinaryField()

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"Part {self.pk}"

    @staticmethod
    def pack(rows: list[Any]) -> bytes:
        return zlib.compress(json.dumps(rows).encode(), level=1)

    def unpack(self) -> list[Any]:
        return json.loads(zlib.decompress(self.packed))


class ReplacedDaily(HasEdition, models.Model):
    """A future daily as it was before a change took away its word, kept so as to undo that."""

    change = models.ForeignKey(WordChange, models.CASCADE, related_name="replaced_dailies")
    language = models.ForeignKey(Language, models.CASCADE, related_name="+", db_index=False)
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="+", db_index=False)
    date = models.DateField()
    # The admin's history is filed under this ID. It is no foreign key, as the puzzle may be gone.
    puzzle_id = models.CharField(max_length=ID_LENGTH)
    answer = models.CharField(max_length=MAX_ANSWER_LENGTH)
    cycle = models.PositiveIntegerField()
    set_by = models.CharField(max_length=150, blank=True)
    # This is the word that the day got instead. It is empty if no answer was left to draw.
    replacement = models.CharField(max_length=MAX_ANSWER_LENGTH, blank=True)

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"Replaced daily of {self.date}"
