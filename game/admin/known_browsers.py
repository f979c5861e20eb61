"""A browser that has been signed in to the admin has an allowance of attempts of its own.

Its cookie holds for one user and one password, so it helps nobody to guess any other.
"""

import secrets

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.common import limits

COOKIE = "hunchword_admin_browser"
COOKIE_SECONDS = 400 * 24 * limits.HOUR


def count_login_attempt(request: HttpRequest) -> None:
    # PostgreSQL cannot be asked for a NUL.
    name = request.POST.get("username", "").strip().replace("\0", "")
    user = User.objects.filter(username=name).first() if COOKIE in request.COOKIES else None
    if user and (browser := _known_as(request, user)):
        limits.ADMIN_LOGIN.count_alone(request, browser)
    else:
        limits.ADMIN_LOGIN.count(request)


def remember(request: HttpRequest, response: HttpResponse) -> None:
    if isinstance(user := request.user, User) and user.is_staff:
        response.set_signed_cookie(
            COOKIE,
            _known_as(request, user) or secrets.token_urlsafe(16),
            salt=_salt(user),
            max_age=COOKIE_SECONDS,
            path=reverse("admin:index"),
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )


def _known_as(request: HttpRequest, user: User) -> str | None:
    return request.get_signed_cookie(COOKIE, None, salt=_salt(user))


def _salt(user: User) -> str:
    return f"{user.pk}:{user.get_session_auth_hash()}"
