"""Serves the branding's stylesheet and pictures. The content at each URL never changes."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.branding import render_styles
from game.models import Picture

cache_for_a_year = cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)


@require_safe
@cache_for_a_year
def styles(request: HttpRequest, version: str, accent: str) -> HttpResponse:
    # The accent comes from the URL, so the admin can preview a colour that is not saved yet, and
    # this view needs no database.
    text = render_styles("" if accent == "plain" else f"#{accent}")
    return HttpResponse(text, content_type="text/css; charset=utf-8")


@require_safe
@cache_for_a_year
def picture(request: HttpRequest, name: str, column: str = "content") -> HttpResponse:
    content = getattr(get_object_or_404(Picture.objects.only(column), name=name), column)
    if not content:  # Only an icon has a small copy.
        raise Http404
    return HttpResponse(bytes(content), content_type=f"image/{name.rpartition('.')[2]}")
