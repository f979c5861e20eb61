"""Which player a browser is. Nothing is stored until the browser first writes something."""

import hashlib
import re
import secrets
from datetime import date
from functools import cached_property

from django.db import IntegrityError, transaction
from django.db.models import Exists, QuerySet
from django.http import HttpRequest

from game.branding import Look
from game.identity.days import Days, browser_zone
from game.models import NOBODY, Device, Player, Seat, SignInLink, SignOut

COOKIE = "hunchword_player"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def digest(secret: str) -> str:
    """Unkeyed, so that replacing SECRET_KEY loses nobody. The secrets are too long to guess."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Visitor:
    # Opening a board sets this, from the board's own query.
    look: Look | None = None

    def __init__(self, token: str = "", browser_zone: str = "") -> None:
        self.browser_zone = browser_zone
        self.is_new = not _TOKEN.fullmatch(token)
        self.token = secrets.token_urlsafe(32) if self.is_new else token

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        if "visitor" not in vars(request):
            vars(request)["visitor"] = cls(request.COOKIES.get(COOKIE, ""), browser_zone(request))
        return vars(request)["visitor"]

    @property
    def token_hash(self) -> str:
        return digest(self.token)

    @cached_property
    def player_id(self) -> int:
        return NOBODY if self.is_new else self._stored_player_id()

    @cached_property
    def days(self) -> Days:
        """Opening a board sets this, and `player_id`, from the board's own query."""
        return Days.of(self.player_id, self.browser_zone)

    @property
    def today(self) -> date:
        return self.days.today

    @property
    def was_signed_out(self) -> bool:
        """From another browser, and it has stored nothing since."""
        if self.is_new or self.player_id != NOBODY:
            return False
        return SignOut.objects.filter(pk=self.token_hash).exists()

    @property
    def seats(self) -> QuerySet[Seat]:
        return Seat.objects.held_on(self.token_hash, self.player_id)

    @property
    def owned_seats(self) -> QuerySet[Seat]:
        return Seat.objects.owned_on(self.token_hash, self.player_id)

    def ensure_player(self) -> int:
        """This browser's player, created if this is its first write."""
        if self.player_id == NOBODY:
            try:
                with transaction.atomic():
                    player = Player.objects.create()
                    Device.objects.create(token_hash=self.token_hash, player=player)
                self.player_id = player.pk
            except IntegrityError:  # Another tab wrote first.
                self.player_id = Device.objects.get(pk=self.token_hash).player_id
        return self.player_id

    def forget(self) -> None:
        """Carry on as a browser that has never been here."""
        Device.objects.filter(pk=self.token_hash).delete()
        SignOut.objects.filter(pk=self.token_hash).delete()
        self.token, self.is_new, self.player_id = secrets.token_urlsafe(32), True, NOBODY
        vars(self).pop("days", None)

    def _stored_player_id(self) -> int:
        found = Device.objects.filter(pk=self.token_hash).values_list("player_id", flat=True)
        return next(iter(found), NOBODY)


def should_offer_sign_in(player_id: int, things: QuerySet) -> bool:
    """Whether this player has just got the first of these things, and has no sign-in link."""
    links = SignInLink.objects.filter(player=player_id)
    return len(things.filter(~Exists(links)).values("pk")[:2]) == 1
