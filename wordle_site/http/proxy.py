"""Makes a request look as the browser sent it, whatever lies between."""

import ipaddress
import re
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from wordle_site.http import forwarding
from wordle_site.http.health import health

UNKNOWN_HOST = """\
This site does not answer to the name in that address.

If you run it, set HUNCHWORD_URL to the address that players use, such as
https://games.example/, and start it again. A proxy must pass on the Host header.
"""


class PublicAddressMiddleware:
    """Corrects the path, cookies, scheme and client address, and turns away unknown hosts."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if prefix := settings.PUBLIC_PREFIX:
            if request.path_info == prefix:  # The cookies' path ends in a slash.
                return HttpResponseRedirect(f"{prefix}/")
            if request.path_info.startswith(f"{prefix}/"):  # The proxy left the prefix on.
                request.path = request.path_info
                request.path_info = request.path_info.removeprefix(prefix)
            _prefer_own_cookies(request)
        if request.path_info == "/healthz":  # Monitors come by any name, and without HTTPS.
            return health(request)
        if not _is_known_host(request):
            # Plain text, because a styled page's own assets would be turned away too.
            return HttpResponse(UNKNOWN_HOST, "text/plain; charset=utf-8", status=400)
        if settings.IS_HTTPS:
            request.META["wsgi.url_scheme"] = "https"
        forwarding.correct_address(request)
        return self.get_response(request)


def _prefer_own_cookies(request: HttpRequest) -> None:
    """A site above ours on this host may have cookies of the same names, which come here too.

    Browsers send the one with the longest path first, but Django would take the last.
    """
    cookies = request.META.get("HTTP_COOKIE", "").split(";")
    request.META["HTTP_COOKIE"] = ";".join(reversed(cookies))


def _is_known_host(request: HttpRequest) -> bool:
    try:
        host_and_port = request.get_host()
    except DisallowedHost:
        return False
    host = re.sub(r"\.?(:\d+)?$", "", host_and_port.lower())
    if host in settings.ALLOWED_HOSTS:
        return True
    # Only the "*" in ALLOWED_HOSTS let it through.
    return not settings.PUBLIC_ORIGIN and _is_on_local_network(host)


def _is_on_local_network(host: str) -> bool:
    """A phone reaches us by a private address, which a container cannot know beforehand.

    Unlike a name, an address cannot be pointed here by someone else's DNS.
    """
    try:
        return not ipaddress.ip_address(host.strip("[]")).is_global
    except ValueError:
        return False
