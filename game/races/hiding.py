"""Keeps hosts out of the pages that show or change the words of a drawn list."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from django.utils.translation import gettext as _

from game.clubs import access
from game.common.refusals import NotOpen
from game.common.views import View
from game.identity.visitors import Visitor
from game.models import ClubList

# How a route's argument picks out a list.
_LOOKUPS = {"list_id": "pk", "puzzle_id": "words"}
_SHOW_NO_WORD = {"club_delete_list", "race_run_list"}


def hiding_drawn_words(routes: list[URLPattern]) -> list[URLPattern]:
    """Guards each of a host's routes that names a list or a word, so a new one cannot forget to."""
    for route in routes:
        if route.name not in _SHOW_NO_WORD:
            route.callback = _unless_drawn(route.callback)
    return routes


def _unless_drawn(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        named = {lookup: route[name] for name, lookup in _LOOKUPS.items() if name in route}
        if (
            named
            and ClubList.objects.filter(club=route["club_id"], is_drawn=True, **named).exists()
        ):
            club = access.hosted_club(Visitor.of(request), route["club_id"])
            message = _("The site draws the words and hides them, so the host can play too.")
            raise NotOpen(_("These words are hidden"), message, access.way_to_hosting(club))
        return view(request, **route)

    return guarded
