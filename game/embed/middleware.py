"""Adapt requests and responses under /embed/ for use in another site's iframe.

Framed pages use separate cookies, so that the site's main cookies can stay `SameSite=Lax`.
"""

from collections.abc import Callable
from http.cookies import Morsel

from csp.decorators import csp_replace
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token

from game.common.cookies import COOKIE_AGE
from game.embed import paths

COOKIE_PREFIX = "embed_"


class EmbedMiddleware:
    """Lets other sites frame every response under /embed/, including error pages.

    It must come after the gzip and CSP middleware, and before any that reads or sets a cookie.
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
        _keep_only_frame_cookies(request)
        if not request.COOKIES:
            # Set a CSRF cookie even on an error page, so that `cookie_check` has a cookie to find.
            get_token(request)
        response = self.get_response(request)
        _convert_to_frame_cookies(response)
        if location := response.get("Location"):
            response["Location"] = _framed_redirect(request, location)
        del response["X-Frame-Options"]
        response["X-Robots-Tag"] = "noindex"
        return response


def _framed_redirect(request: HttpRequest, location: str) -> str:
    """Rewrite a redirect's URL so that it stays under /embed/.

    A redirect cannot open a new tab. So if a form redirects to a page that cannot be framed, the
    player is sent back to the club or puzzle instead.
    """
    framed = paths.framed_url(location)
    if framed is None and request.method == "POST":
        framed = paths.framed_url(paths.unframed_path(request))
    return framed or location


class PartitionedCookie(Morsel):
    """A cookie that the browser stores separately for each site that frames this site.

    `Morsel` supports the Partitioned attribute only from Python 3.14.
    """

    def OutputString(self, attrs: object = None) -> str:
        return f"{super().OutputString()}; Partitioned"


def _keep_only_frame_cookies(request: HttpRequest) -> None:
    request.COOKIES = {
        name.removeprefix(COOKIE_PREFIX): value
        for name, value in request.COOKIES.items()
        if name.startswith(COOKIE_PREFIX)
    }


def script_cookie(name: str) -> str:
    """Return the template from which a script sets a cookie on a framed page.

    `game.common.cookies.script_cookie` does the same for ordinary pages.
    """
    lifetime = f"Max-Age={COOKIE_AGE.total_seconds():.0f}"
    scope = f"Path={paths.root()}; SameSite=None; Secure; Partitioned"
    return f"{COOKIE_PREFIX}{name}={{value}}; {lifetime}; {scope}"


def _convert_to_frame_cookies(response: HttpResponse) -> None:
    for name in list(response.cookies):
        cookie, framed = response.cookies.pop(name), PartitionedCookie()
        framed.set(COOKIE_PREFIX + name, cookie.value, cookie.coded_value)
        framed.update(cookie)
        framed["path"], framed["samesite"], framed["secure"] = paths.root(), "None", True
        response.cookies[framed.key] = framed
