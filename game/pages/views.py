"""Help, About, and the files that describe the site to a browser."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.models import SiteLook
from game.pages import own_text
from game.pages.examples import examples
from game.web import looks
from game.web.languages import enabled_dailies, visitor_daily
from game.web.visitors import Visitor
from puzzles import schedule
from puzzles.shipped import switching

cached_for_a_day = cache_control(public=True, max_age=24 * 3600)
PAPER = "#faf6ee"


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    dailies, days = enabled_dailies(), Visitor.of(request).days
    # Help is shown whatever the address names, and even while no language is on.
    language = {daily.code: daily for daily in dailies}.get(request.GET.get("language", ""))
    if dailies and not language:
        language = visitor_daily(request, dailies)
    context: dict[str, object] = {
        "language": language,
        "example": examples(language),
        "next_change": days.next_change,
        "time_zone": days.zone,
        "days": days,
    }
    if language and language.timetable.weekdays_off():
        context["next_day"] = schedule.next_day(language, days.today)
    return render(request, "pages/help.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {"shipped": switching.on_this_site(), **own_text.of(SiteLook.current())}
    return render(request, "pages/about.html", context)


@require_safe
@cached_for_a_day
def manifest(request: HttpRequest) -> HttpResponse:
    look = looks.current(request)
    if look.icon_name:
        icon = {"src": look.large_icon, "sizes": "512x512", "type": "image/png"}
    else:
        icon = {"src": look.tab_icon, "sizes": "any", "type": "image/svg+xml"}
    return JsonResponse(
        {
            "name": look.name,
            **({"description": look.tagline} if look.tagline else {}),
            "start_url": reverse("home"),
            # A standalone app on iOS gets cookies of its own, and would start with no streak.
            "display": "minimal-ui",
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": [icon],
        },
        content_type="application/manifest+json",
        json_dumps_params={"separators": (",", ":")},
    )


@require_safe
@cached_for_a_day
def favicon(request: HttpRequest) -> HttpResponse:
    look = looks.current(request)
    return redirect(look.tab_icon if look.icon_name else look.large_icon)
