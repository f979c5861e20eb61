"""Where things are."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from game.models import Club
from puzzles.models import Language, Puzzle


def absolute(request: HttpRequest, path: str) -> str:
    """A link that can leave this site: on the public address, where one is set."""
    if settings.PUBLIC_ORIGIN:
        return settings.PUBLIC_ORIGIN + path
    return request.build_absolute_uri(path)


def today_path(language: Language) -> str:
    if language.is_default or not language.is_enabled:
        return reverse("home")
    return reverse("daily", args=[language.code])


def board_path(puzzle: Puzzle) -> str:
    """The address that a player would bookmark or share."""
    if puzzle.date is None or not puzzle.language.is_enabled:
        return reverse("puzzle", args=[puzzle.pk])
    if puzzle.date == timezone.localdate():
        return today_path(puzzle.language)
    return reverse("past_daily", args=[puzzle.language.code, puzzle.date])


def club_path(club: Club) -> str:
    return reverse("club", args=[club.link_id])
