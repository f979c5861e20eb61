"""Rate limits: per browser, and more loosely per address.

The address limits leave room for 1,000 pupils behind one router, and are what a script that
drops its cookies meets. The address is REMOTE_ADDR, which the host corrects behind a proxy.
"""

import ipaddress
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_ratelimit.core import get_usage

from game.common.refusals import Refused, TooFast
from game.common.wording import Text
from game.identity.visitors import Visitor

MINUTE = 60
HOUR = 3600


@dataclass(frozen=True)
class Limit:
    name: str
    refusal: Text
    per_browser: int
    per_address: int
    seconds: int

    def count(self, request: HttpRequest) -> None:
        """Count this request, and raise `TooFast` if it is one too many."""
        # A browser that is over its own limit stops here, and spares its neighbours' allowance.
        for key, allowed in self._allowances(request):
            self._check(request, key, allowed, counts=True)

    def count_alone(self, request: HttpRequest, key: str) -> None:
        """For someone known, whom the others at their address must not lock out."""
        self._check(request, key, self.per_browser, counts=True)

    @contextmanager
    def counting_failures(self, request: HttpRequest) -> Iterator[None]:
        """Around the look-up of a short secret. Past the limit, right and wrong are alike."""
        self._refuse_if_spent(request)
        try:
            yield
        except Refused:
            self.count(request)
            raise
        self._refuse_if_spent(request)  # Tries that were sent together all passed the first check.

    def _refuse_if_spent(self, request: HttpRequest) -> None:
        for key, allowed in self._allowances(request):
            self._check(request, key, allowed, counts=False)

    def _allowances(self, request: HttpRequest) -> list[tuple[str, int]]:
        return [
            (Visitor.of(request).token_hash, self.per_browser),
            (address_bucket(request), self.per_address),
        ]

    def _check(self, request: HttpRequest, key: str, allowed: int, *, counts: bool) -> None:
        rate = (math.ceil(allowed * settings.LIMIT_SCALE), self.seconds)
        usage = get_usage(request, self.name, key=lambda *_: key, rate=rate, increment=counts)
        if usage and usage["count"] + (not counts) > usage["limit"]:
            raise TooFast(str(self.refusal), max(2, usage["time_left"] + 1))


def address_bucket(request: HttpRequest) -> str:
    """An IPv4 address, or the /64 that an IPv6 subscriber holds all of."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


GUESSES = Limit("guesses", _("Too many guesses for now."), 60, 8000, MINUTE)
PRACTICE = Limit("practice", _("Too many new games for now."), 40, 700, 10 * MINUTE)
REVIEWS = Limit("reviews", _("Too many reviews for now."), 10, 1000, MINUTE)
UNKNOWN_LINKS = Limit("unknown-links", _("Too many unknown links for now."), 30, 150, 10 * MINUTE)
CHANGES = Limit("changes", _("Too many changes for now."), 60, 3000, MINUTE)
DOWNLOADS = Limit("downloads", _("Too many downloads for now."), 20, 200, 10 * MINUTE)
CREATION = Limit("creation", _("Too many new puzzles and clubs for now."), 30, 200, HOUR)
REPORTS = Limit("reports", _("Too many reports for now."), 5, 50, HOUR)
SIGN_IN = Limit("sign-in", _("Too many sign-in attempts for now."), 20, 150, 10 * MINUTE)
JOINING = Limit("joining", _("Too many attempts to join for now."), 40, 2000, 10 * MINUTE)
CLUB_CODES = Limit("club-codes", _("Too many codes tried for now."), 20, 120, 10 * MINUTE)
ADMIN_LOGIN = Limit("admin-login", _("Too many login attempts for now."), 10, 40, 10 * MINUTE)
