from django.db import models

from puzzles.alphabet import MAX_LENGTH
from puzzles.models.language import Language


class Meaning(models.Model):
    """What an imported dictionary says of a word. An editor's `Word.definition` comes first.

    The row with no text is the dictionary's title page: it holds the licence, which must go
    with every copy. It is written last, so it also says that the import is complete.
    """

    TITLE_PAGE = ""

    language = models.ForeignKey(Language, models.CASCADE, related_name="+", db_index=False)
    text = models.CharField(max_length=MAX_LENGTH)
    senses = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["language", "text"], name="meaning_once")]

    def __str__(self) -> str:
        return self.text
