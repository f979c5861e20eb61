from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from game.common import limits, locales
from game.common.cookies import set_lasting_cookie
from game.common.errors import refusal_page, unknown_link
from game.common.refusals import Refused, SignedOut, UnknownLink
from game.common.views import from_script
from game.identity import preferences, visitors


class LocaleMiddleware:
    """Activates the visitor's locale, which is never in the URL. The admin stays in English."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/admin/"):
            return self.get_response(request)
        locale = locales.choose(request, preferences.Preferences.of(request).locale)
        with translation.override(locale):
            response = self.get_response(request)
        # A public response, such as the manifest or a feed, is the same for everyone.
        if "public" not in response.get("Cache-Control", ""):
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response


class VisitorMiddleware:
    """Keeps pages out of caches, renews the player's cookies, and renders `Refused` errors.

    This middleware must come before CsrfViewMiddleware, because it looks for the CSRF cookie in the
    response to tell whether the page has a form.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        response.headers.setdefault("Cache-Control", "private, no-store")
        if _needs_cookies(request, response):
            set_lasting_cookie(response, visitors.COOKIE, visitors.Visitor.of(request).token)
            # Under a path prefix, even default preferences are stored. Otherwise the browser would
            # send the cookie of another installation at a parent path.
            has_preferences = preferences.COOKIE in request.COOKIES or settings.PUBLIC_PREFIX
            if has_preferences and request.method == "GET":
                preferences.Preferences.of(request).store(response)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, UnknownLink):
            try:
                limits.UNKNOWN_LINKS.count(request)
            except Refused as too_fast:
                return refusal_page(request, too_fast)
            if visitors.Visitor.of(request).was_signed_out:
                response = refusal_page(request, SignedOut())
                response.status_code = 404
                return response
            return unknown_link(request)
        return refusal_page(request, error) if isinstance(error, Refused) else None


def _needs_cookies(request: HttpRequest, response: HttpResponse) -> bool:
    is_admin = request.path_info.startswith("/admin/")
    shows_form = settings.CSRF_COOKIE_NAME in response.cookies and not is_admin
    if not shows_form and not hasattr(request, "visitor"):
        return False
    # A fetch from JavaScript need not renew the cookies, because the page load just did.
    return not from_script(request) or visitors.Visitor.of(request).is_new
