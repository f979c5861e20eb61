from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import branding
from game.common import links
from game.common.wording import weekday_names
from game.daily import archive, streaks
from game.daily.access import DayOff, open_daily
from game.identity.languages import language_context, visitor_tags
from game.identity.visitors import Visitor
from game.play import queries
from game.play.page import render_board
from puzzles.models import Puzzle
from puzzles.schedule import dailies


@require_safe
def board(request: HttpRequest, code: str | None = None, day: date | None = None) -> HttpResponse:
    try:
        game, languages = open_daily(Visitor.of(request), code, day, visitor_tags(request))
    except DayOff as day_off:
        return _rest(request, day_off)
    return render_board(request, game, languages=languages)


def _rest(request: HttpRequest, day_off: DayOff) -> HttpResponse:
    """It may be the site's front page, so it is no error, and leads on to what can be played."""
    visitor, series = Visitor.of(request), day_off.series
    memberships = queries.memberships(visitor.player_id, series)
    others = queries.other_dailies_to_play(visitor.player_id, series, visitor.today)
    latest = dailies.previous_day(series, visitor.today)
    context = {
        "language": series,
        "languages": day_off.languages,
        "next_day": dailies.next_day(series, visitor.today),
        "latest": latest and Puzzle(language=series, date=latest),
        "days": visitor.days,
        **streaks.reminders(visitor, series),
        "memberships": memberships,
        "other_dailies": others,
        "preview_image": links.absolute(request, branding.current(request).preview_image),
    }
    return render(request, "daily/day_off.html", context)


@require_safe
def month(request: HttpRequest) -> HttpResponse:
    visitor, context = Visitor.of(request), language_context(request)
    language, today = context["language"], visitor.today
    months = archive.months(language, today)
    names = [f"{month:%Y-%m}" for month in months]
    if (wanted := request.GET.get("month") or names[0]) not in names:
        raise Http404
    index = names.index(wanted)
    context.update(
        month=months[index],
        months=months,
        later=names[index - 1] if index else None,
        earlier=names[index + 1] if index + 1 < len(names) else None,
        weekdays=weekday_names(),
        today=today,
        days=visitor.days,
        weeks=archive.weeks(visitor.player_id, language, months[index], today),
    )
    return render(request, "daily/archive.html", context)
