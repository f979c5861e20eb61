"""A frame's cookies. It has its own, so the site's stay `SameSite=Lax` and never reach it."""

from http.cookies import Morsel, SimpleCookie

from django.http import HttpRequest, HttpResponse

from game.common.cookies import COOKIE_AGE
from game.embed import addresses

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
    scope = f"Path={addresses.root()}; SameSite=None; Secure; Partitioned"
    return f"{PREFIX}{name}={{value}}; {lifetime}; {scope}"


def write(response: HttpResponse) -> None:
    """Turn every cookie that the reply sets or deletes into the frame's."""
    usual, response.cookies = response.cookies, SimpleCookie()
    for name, cookie in usual.items():
        own = Partitioned()
        own.set(PREFIX + name, cookie.value, cookie.coded_value)
        own.update(cookie)
        own["path"], own["samesite"], own["secure"] = addresses.root(), "None", True
        response.cookies[own.key] = own
