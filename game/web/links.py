"""Where things are."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from game.models import Club
from game.web import locales
from puzzles.models import Language


def absolute(request: HttpRequest, path: str) -> str:
    """A link that can leave this site: on the public address, where one is set."""
    if settings.PUBLIC_ORIGIN:
        return settings.PUBLIC_ORIGIN + path
    return request.build_absolute_uri(path)


def today_path(language: Language) -> str:
    return reverse("daily", args=[language.code]) if _must_be_named(language) else reverse("home")


def language_query(language: Language) -> dict[str, str]:
    """Give the query parameters that keep a link in this language."""
    return {"language": language.code} if _must_be_named(language) else {}


def _must_be_named(language: Language) -> bool:
    """Tell whether an address that names no daily could give a visitor another one."""
    return language.is_enabled and (not language.is_default or len(locales.daily_tags()) > 1)


def club_path(club: Club) -> str:
    return reverse("club", args=[club.link_id])
