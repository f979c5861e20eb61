"""The admin site: its menu, its front page, and the rate limit on its login form.

Its cookie holds for one user and one password, so it helps nobody to guess any other.
"""

import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.decorators import method_decorator

from game.admin import overview
from game.branding import get_branding
from game.common import limits
from puzzles.editing import working_language

APP_ORDER = ["puzzles", "game", "auth"]
BY_LANGUAGE = ["Daily", "Answer", "AllowedGuess", "BlockedWord"]
ENTRY_ORDER = [*BY_LANGUAGE, "WordChange", "MissedWord", "Series"]


class Site(admin.AdminSite):
    site_header = settings.SITE_NAME
    site_title = f"{settings.SITE_NAME} admin"
    index_title = "Today"
    index_template = "admin/today.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        name = get_branding(request).name
        return {**super().each_context(request), "site_header": name, "site_title": f"{name} admin"}

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        """Keep an editor's window apart from any other site's, which players' pages cannot do."""
        checked = super().admin_view(view, cacheable)

        @wraps(checked)
        def isolated(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            response = checked(request, *args, **kwargs)
            response["Cross-Origin-Opener-Policy"] = "same-origin"
            return response

        return isolated

    @method_decorator(login_not_required)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method == "POST":
            count_login_attempt(request)
        response = super().login(request, extra_context)
        remember(request, response)
        return response

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        response = super().index(request, {**overview.today(request), **(extra_context or {})})
        remember(request, response)  # A change of password makes it forget.
        return response

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """In the order of an editor's day, rather than of the alphabet."""
        apps = super().get_app_list(request, app_label)
        for app in apps:
            app["models"].sort(key=lambda entry: _place(entry["object_name"], ENTRY_ORDER))
        if apps and (language := working_language.chosen(request)):
            for entry in (entry for app in apps for entry in app["models"]):
                link = entry["admin_url"]
                # The sidebar knows the entry that is open by its bare address.
                if link and entry["object_name"] in BY_LANGUAGE and link not in request.path:
                    entry["admin_url"] = f"{link}?language={language.code}"
        return sorted(apps, key=lambda app: _place(app["app_label"], APP_ORDER))


def _place(name: str, order: list[str]) -> int:
    return order.index(name) if name in order else len(order)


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
