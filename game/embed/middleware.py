"""Adapts requests and responses under /embed/ for use in another site's frame."""

from collections.abc import Callable
from http.cookies import Morsel, SimpleCookie

from csp.decorators import csp_replace
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token

from game.common.cookies import COOKIE_AGE
from game.embed import paths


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
        if paths.is_framed(request):
            return self._get_framed_response(request)
        return self.get_response(request)

    def _framed(self, request: HttpRequest) -> HttpResponse:
        read(request)
        if not request.COOKIES:
            get_token(request)  # So that even an error page sets one for `cookie_check` to find.
        response = self.get_response(request)
        write(response)
        if location := response.get("Location"):
            response["Location"] = _framed_redirect(request, location)
        del response["X-Frame-Options"]
        response["X-Robots-Tag"] = "noindex"
        return response


def _framed_redirect(request: HttpRequest, location: str) -> str:
    """Keep a redirect in the frame.

    A redirect cannot open a new tab, so a form that would lead out of the frame leads back instead.
    """
    framed = paths.inside(location)
    if framed is None and request.method == "POST":
        framed = paths.inside(paths.way_in(request))
    return framed or location


PREFIX = "embed_"


class Partitioned(Morsel):
    """Kept apart for each site that frames us. Python has this attribute only from 3.14."""

    def OutputString(self, attrs: object = None) -> str:
        return f"{super().OutputString()}; Partitioned"


def read(request: HttpRequest) -> None:
    """Leave only the frame's cookies, under the names that the rest of the site knows."""
    request.COOKIES = {
        name.removeprefix(PREFIX): value
        for name, value in request.COOKIES.items()
        if name.startswith(PREFIX)
    }


def script_cookie(name: str) -> str:
    """Write the frame's form of `game.common.cookies.script_cookie`."""
    lifetime = f"Max-Age={COOKIE_AGE.total_seconds():.0f}"
    scope = f"Path={paths.root()}; SameSite=None; Secure; Partitioned"
    return f"{PREFIX}{name}={{value}}; {lifetime}; {scope}"


def write(response: HttpResponse) -> None:
    """Turn every cookie that the reply sets or deletes into the frame's."""
    usual, response.cookies = response.cookies, SimpleCookie()
    for name, cookie in usual.items():
        own = Partitioned()
        own.set(PREFIX + name, cookie.value, cookie.coded_value)
        own.update(cookie)
        own["path"], own["samesite"], own["secure"] = paths.root(), "None", True
        response.cookies[own.key] = own
