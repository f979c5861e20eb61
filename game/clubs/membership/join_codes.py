"""Short codes that lead to a club for as long as its host shows them."""

import re
import secrets
import unicodedata
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from game.clubs.membership.members import CODE_LENGTH
from game.common.refusals import Refused
from game.models import Club, EndedJoinCode, JoinCode
from game.play import transactions

LIFETIME = timedelta(hours=3)
# A code with less time left than this is replaced, rather than shown again.
LEAST_TIME_LEFT = timedelta(minutes=30)
# For this long an ended code says so, and a class that reloads it is not counted as guessing.
ENDED_CODES_KEPT = timedelta(days=7)
# There are no vowels, so a code spells nothing, and no two symbols look or sound alike.
SYMBOLS = "0123456789bcdfghjkmqrvwxy"
_MISTAKEN = str.maketrans("oilıszunpt", "011152vmbd")
# These Cyrillic letters look like symbols of a code.
_CYRILLIC = str.maketrans("всдзнікмохуртб", "bcd3h1km0xybd6")


@transactions.atomic()
def show(club: Club) -> str:
    """Return the club's code in capitals. Make a new code if there is none, or it ends soon."""
    transactions.lock_club(club)
    shown, now = current(club), timezone.now()
    if shown is None or shown.expires_at < now + LEAST_TIME_LEFT:
        withdraw(club)
        while not (shown := current(club)):  # Another club may hold the code that was drawn.
            code = "".join(secrets.choice(SYMBOLS) for _each in range(CODE_LENGTH))
            drawn = JoinCode(club=club, code=code, expires_at=now + LIFETIME)
            JoinCode.objects.bulk_create([drawn], ignore_conflicts=True)
    return shown.code.upper()


@transactions.atomic()
def withdraw(club: Club) -> None:
    transactions.lock_club(club)
    for shown in JoinCode.objects.filter(club=club):
        ended = {"club": club, "ended_at": timezone.now()}
        EndedJoinCode.objects.update_or_create(code=shown.code, defaults=ended)
        shown.delete()


def current(club: Club) -> JoinCode | None:
    return JoinCode.objects.filter(club=club, expires_at__gt=timezone.now()).first()


def look_up(typed: str) -> tuple[Club, bool]:
    """Find a code's club, and say whether the code still admits people.

    Call it within `limits.CLUB_CODES.counting_failures`.
    """
    code = _as_code(typed)
    if shown := JoinCode.objects.filter(code=code).select_related("club__language").first():
        return shown.club, shown.expires_at > timezone.now()
    if ended := EndedJoinCode.objects.filter(code=code).select_related("club__language").first():
        return ended.club, False
    raise Refused(_("No host is showing that code. Check it, or ask the host."))


def purge() -> None:
    long_ago = timezone.now() - ENDED_CODES_KEPT
    JoinCode.objects.filter(expires_at__lte=long_ago).delete()
    EndedJoinCode.objects.filter(ended_at__lte=long_ago).delete()


def _as_code(typed: str) -> str:
    plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", typed).lower())
    in_digits = "".join(str(unicodedata.decimal(char, char)) for char in plain)
    return in_digits.translate(_MISTAKEN).translate(_CYRILLIC)
