from collections.abc import Callable

from csp.decorators import csp_replace
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token

from game.embed import addresses, cookies


class EmbedMiddleware:
    """Makes every reply beneath `/embed/` fit for a frame, refusals and errors too.

    It stands outside all that reads or sets a cookie, and inside the CSP's and gzip's middleware.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if not settings.EMBED_ORIGINS:
            raise MiddlewareNotUsed
        self.get_response = get_response
        # The policy is changed here, not on each view, so that a frame can show error pages too.
        allow_framing = csp_replace({"frame-ancestors": settings.EMBED_ORIGINS})
        self._get_framed_response = allow_framing(self._framed)

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if addresses.is_framed(request):
            return self._get_framed_response(request)
        return self.get_response(request)

    def _framed(self, request: HttpRequest) -> HttpResponse:
        cookies.read(request)
        if not request.COOKIES:
            get_token(request)  # So that even an error page sets one for `cookie_check` to find.
        response = self.get_response(request)
        cookies.write(response)
        if location := response.get("Location"):
            response["Location"] = _framed_redirect(request, location)
        del response["X-Frame-Options"]
        response["X-Robots-Tag"] = "noindex"
        return response


def _framed_redirect(request: HttpRequest, location: str) -> str:
    """Keep a redirect in the frame.

    A redirect cannot open a new tab, so a form that would lead out of the frame leads back instead.
    """
    framed = addresses.inside(location)
    if framed is None and request.method == "POST":
        framed = addresses.inside(addresses.way_in(request))
    return framed or location
