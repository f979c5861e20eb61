"""Choose the language of the puzzles that a page is about."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from game.common import locales
from game.common.refusals import NothingToPlay
from game.identity.preferences import Preferences
from game.identity.visitors import Visitor
from game.models import NOBODY, Play
from puzzles.models import Kind, Language


def pick_language(languages: Sequence[Language], code: str) -> Language:
    for language in languages:
        if language.code == code:
            return language
    raise Http404


def visitor_tags(request: HttpRequest) -> list[str]:
    """List the languages that a visitor reads, best first: their setting, then their browser's."""
    setting = Preferences.of(request).locale
    return ([setting] if setting else []) + locales.accepted_tags(request)


def preferred_daily(dailies: Sequence[Language], player_id: int, tags: Sequence[str]) -> Language:
    """Choose the daily for a URL that names none. The first of `dailies` is the default.

    The daily that was played last comes first, then the first match for `tags`, then the default.
    A site whose default is a series exists for that series, so every visitor gets it.
    """
    if not dailies:
        raise NothingToPlay(_("No language is switched on. The site’s admin can switch one on."))
    default = dailies[0]
    if len(dailies) == 1 or default.is_series:
        return default
    return _last_played(dailies, player_id) or _first_matching(dailies, tags) or default


def _last_played(dailies: Sequence[Language], player_id: int) -> Language | None:
    if player_id == NOBODY:
        return None
    by_id = {daily.pk: daily for daily in dailies}
    plays = Play.objects.filter(
        player=player_id, puzzle__kind=Kind.DAILY, puzzle__language__in=by_id
    ).order_by("-played_at", "-pk")
    language_id = plays.values_list("puzzle__language", flat=True).first()
    return by_id[language_id] if language_id else None


def _first_matching(dailies: Sequence[Language], tags: Sequence[str]) -> Language | None:
    """Find a daily for the first tag that has one, in the tag's own region if possible."""
    by_code = {daily.code.lower(): daily for daily in dailies if not daily.is_series}
    for tag in tags:
        primary = locales.without_region(tag)
        other_regions = [code for code in by_code if locales.without_region(code) == primary]
        for code in (tag, primary, *other_regions):
            if code in by_code:
                return by_code[code]
    return None


def enabled_dailies() -> list[Language]:
    return list(Language.objects.enabled().select_related("borrows"))


def languages_of(dailies: Sequence[Language]) -> list[Language]:
    """List the languages on offer in other games. A series stands for the one that it borrows."""
    return list(dict.fromkeys(daily.base for daily in dailies))


def choose_daily(request: HttpRequest) -> tuple[Language, list[Language]]:
    """Return the daily that `?language=` names, or else the visitor's, and all enabled dailies."""
    dailies = enabled_dailies()
    if code := request.GET.get("language"):
        return pick_language(dailies, code), dailies
    return visitor_daily(request, dailies), dailies


def choose_language(request: HttpRequest, code: str = "") -> tuple[Language, list[Language]]:
    """Return the language for a game that is not a daily, and all the languages on offer.

    It is the one in `code`, or in `?language=`, or else that of the visitor's daily.
    """
    dailies = enabled_dailies()
    languages = languages_of(dailies)
    if dailies and (code := code or request.GET.get("language", "")):
        return pick_language([*dailies, *languages], code).base, languages
    return visitor_daily(request, dailies).base, languages


def visitor_daily(request: HttpRequest, dailies: Sequence[Language]) -> Language:
    # Looking the player up costs a query, which a site with one daily can do without.
    player_id = Visitor.of(request).player_id if len(dailies) > 1 else NOBODY
    return preferred_daily(dailies, player_id, visitor_tags(request))


def language_context(request: HttpRequest) -> dict[str, Any]:
    language, languages = choose_daily(request)
    return {"language": language, "languages": languages}
