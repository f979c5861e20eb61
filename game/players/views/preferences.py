from dataclasses import asdict, replace
from urllib.parse import urlencode, urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, get_script_prefix, resolve, reverse
from django.utils import translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from game.players import zones
from game.players.forms import PreferencesForm
from game.web import limits, locales
from game.web.preferences import Preferences
from game.web.views import get_or_post, posted, render_form, see_other
from game.web.visitors import Visitor

BOARDS = ("puzzle", "daily", "past_daily")


@get_or_post
def edit(request: HttpRequest) -> HttpResponse:
    stored, board = Preferences.of(request), _board_left(request)
    here = reverse("settings") + (f"?{urlencode({'back': board})}" if board else "")
    visitor, current = Visitor.of(request), asdict(stored)
    form = PreferencesForm(posted(request), initial=current, days=visitor.days)
    with form.showing_refusals():
        if form.is_valid():
            zone = visitor.days.chosen_zone
            unsent = {"locale", "time_zone"}.difference(form.data)
            known = current | {"time_zone": zone}
            changes = form.changes({name: known[name] for name in known if name not in unsent})
            if (wanted := changes.pop("time_zone", zone)) != zone:
                limits.CHANGES.count(request)
            chosen = replace(stored, **changes)
            # The news is read on the next page, in whatever locale that has.
            with translation.override(locales.choose(request, chosen.locale)):
                news = [_("Settings saved.")]
                if wanted != zone:
                    news.append(_change_zone(visitor, wanted))
            is_leaving = "leave" in request.POST
            response = see_other((board or reverse("home")) if is_leaving else here)
            chosen.store(response)
            if form.has_changed() or not is_leaving:
                messages.success(request, " ".join(news))
            return response
    return render_form(request, "players/settings.html", form, here=here)


def _change_zone(visitor: Visitor, zone: str) -> str:
    """Says what came of it."""
    if not zones.choose(visitor, zone):
        return _("Your time zone was not changed: this site has one midnight for everyone.")
    days = visitor.days
    news = _("Your day now begins at midnight in %(zone)s, where it is %(date)s.")
    return news % {
        "zone": zones.spelled(days.zone),
        "date": date_format(days.today, "MONTH_DAY_FORMAT"),
    }


def _board_left(request: HttpRequest) -> str:
    """The address of the game that the player came from, unless it is the front page."""
    try:
        path = urlsplit(request.GET.get("back") or request.headers.get("Referer", "")).path
        found = resolve("/" + path.removeprefix(get_script_prefix()))
    except (ValueError, Resolver404):
        return ""
    return reverse(found.url_name, kwargs=found.kwargs) if found.url_name in BOARDS else ""
