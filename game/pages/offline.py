"""The service worker, whose one job is to show our own page when there is no connection."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from game.web import looks

# With the files of the site's look, all that the page loads.
FILES = ("css/game.css", "css/pages.css", "js/offline.js")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file: its address must outlast an upgrade, and decides which pages it serves."""
    look = looks.current(request)
    of_look = [look.tab_icon, look.stylesheet, look.logo and look.logo.path]
    context = {
        "page": render_to_string("pages/offline.html", request=request),
        "form_page": render_to_string("pages/offline_form.html", request=request),
        "files": [*map(static, FILES), *filter(None, of_look)],
    }
    return render(request, "pages/service-worker.js", context, "text/javascript; charset=utf-8")
