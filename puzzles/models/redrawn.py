from django.db import models
from django.utils import timezone

from puzzles.models.edition import HasEdition, Language, Series


class RedrawnDay(HasEdition, models.Model):
    """A line in a day's history: it lost the word that an editor had set. It holds no word."""

    language = models.ForeignKey(Language, models.CASCADE, related_name="+", db_index=False)
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="+", db_index=False)
    date = models.DateField()
    set_by = models.CharField(max_length=150)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"Redraw of {self.date}"
