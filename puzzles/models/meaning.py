from django.db import models

from puzzles.alphabet import MAX_LENGTH
from puzzles.models.language import Language


class Meaning(models.Model):
    """What an imported dictionary says of a word. An editor's `Word.definition` comes first."""

    language = models.ForeignKey(Language, models.CASCADE, related_name="+", db_index=False)
    text = models.CharField(max_length=MAX_LENGTH)
    senses = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["language", "text"], name="meaning_once")]

    def __str__(self) -> str:
        return self.text
