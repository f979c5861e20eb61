"""The cookies that the game sets, which belong to this site alone even where a host has several."""

from datetime import timedelta

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpResponse

# The longest that browsers allow. Every visit renews it.
COOKIE_AGE = timedelta(days=400)


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=COOKIE_AGE,
        path=settings.CSRF_COOKIE_PATH,
        secure=settings.CSRF_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def script_cookie(name: str) -> str:
    """Write a lasting cookie as a script must set it, with `{value}` for the script to fill in."""
    secure = "; Secure" if settings.CSRF_COOKIE_SECURE else ""
    lifetime = f"Max-Age={COOKIE_AGE.total_seconds():.0f}"
    return f"{name}={{value}}; {lifetime}; Path={settings.CSRF_COOKIE_PATH}; SameSite=Lax{secure}"


class NoticeStorage(CookieStorage):
    """Django sets this cookie for the whole host, so at a sub-path it needs a name of its own."""

    cookie_name = CookieStorage.cookie_name + settings.PUBLIC_PREFIX.replace("/", ".")
