from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import links
from game.stats import daily_stats
from game.views.helpers import choose_language
from game.visitors import Visitor


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    language, languages = choose_language(request.GET.get("language"))
    context = {
        "language": language,
        "languages": languages,
        "today_path": links.today_path(language),
        "stats": daily_stats(Visitor.of(request).player_id, language),
    }
    return render(request, "stats/page.html", context)
