from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import links
from game.stats import daily_stats
from game.views.helpers import language_context
from game.visitors import Visitor


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    context = language_context(request)
    context["today_path"] = links.today_path(context["language"])
    context["stats"] = daily_stats(Visitor.of(request).player_id, context["language"])
    return render(request, "stats/page.html", context)
