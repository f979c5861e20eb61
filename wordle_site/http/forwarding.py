"""Whose word to take for a visitor's address, which the rate limits go by."""

import contextlib
import ipaddress
import logging
import re
import time

from django.conf import settings
from django.contrib import messages
from django.core.cache import caches
from django.http import HttpRequest

logger = logging.getLogger(__name__)

HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP", "HTTP_X_FORWARDED_PROTO")
NO_PROXY_SET = (
    "Requests are arriving with forwarded headers, but HUNCHWORD_TRUSTED_PROXIES is 0, so they "
    "are ignored. If there is a proxy in front of this site, all players share one rate limit "
    "until you set it to the number of proxies."
)
TOO_FEW_HOPS = (
    "Requests are arriving with fewer addresses in X-Forwarded-For than "
    "HUNCHWORD_TRUSTED_PROXIES, so their senders share one rate limit. Check that number, and "
    "that each proxy adds to the header: Caddy replaces it unless trusted_proxies names the "
    "proxy before it."
)
WARN_EVERY = 3600
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")
_next_warning = 0.0


def correct_address(request: HttpRequest) -> None:
    if _is_mismatched(request):
        _warn()
    elif settings.TRUSTED_PROXIES:
        hop = _hops(request)[-settings.TRUSTED_PROXIES].strip()
        if match := _WITH_PORT.fullmatch(hop):
            hop = match[1] or match[2]
        with contextlib.suppress(ValueError):
            request.META["REMOTE_ADDR"] = str(ipaddress.ip_address(hop))


def warn_admin(request: HttpRequest) -> None:
    if _is_mismatched(request) or caches["counters"].get(_seen_key()):
        messages.warning(request, _warning())


def _hops(request: HttpRequest) -> list[str]:
    """Each proxy appends the address that it heard from. Earlier ones are the visitor's claims."""
    header = request.META.get("HTTP_X_FORWARDED_FOR")
    return header.split(",") if header else []


def _is_mismatched(request: HttpRequest) -> bool:
    """Whether this request came another way than HUNCHWORD_TRUSTED_PROXIES says."""
    if settings.TRUSTED_PROXIES:
        return len(_hops(request)) < settings.TRUSTED_PROXIES
    return not request.META.keys().isdisjoint(HEADERS)


def _warning() -> str:
    return TOO_FEW_HOPS if settings.TRUSTED_PROXIES else NO_PROXY_SET


def _seen_key() -> str:
    """Changing the setting clears the warning."""
    return f"proxy-mismatch-{settings.TRUSTED_PROXIES}"


def _warn() -> None:
    global _next_warning
    if time.monotonic() >= _next_warning:
        _next_warning = time.monotonic() + WARN_EVERY
        logger.warning(_warning())
        # Whichever worker the admin meets should know.
        caches["counters"].add(_seen_key(), 1, WARN_EVERY)
