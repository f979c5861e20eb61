"""Proxy models that give each word list, and the calendar, a page of its own in the admin."""

from puzzles.models.puzzle import Puzzle
from puzzles.models.word import Word


class Answer(Word):
    class Meta:
        proxy = True
        default_permissions = []


class AllowedGuess(Word):
    class Meta:
        proxy = True
        default_permissions = []
        verbose_name_plural = "allowed guesses"


class BlockedWord(Word):
    class Meta:
        proxy = True
        default_permissions = []


class Daily(Puzzle):
    class Meta:
        proxy = True
        default_permissions = ["view", "change"]
        verbose_name_plural = "calendar"
