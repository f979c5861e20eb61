from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from game.common.views import View
from game.embed.paths import is_framed


def in_frame(view: View) -> View:
    @wraps(view)
    def framed(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not is_framed(request):
            raise Http404
        return view(request, **kwargs)

    return framed


@require_safe
def cookie_check(request: HttpRequest) -> HttpResponse:
    """Serve a stylesheet that detects, without JavaScript, whether cookies work in the frame.

    If this request lacks the cookies that the page set, the stylesheet hides the game and shows a
    notice.
    """
    styles = "" if request.COOKIES else render_to_string("embed/no-cookies.css")
    return HttpResponse(styles, "text/css; charset=utf-8")
