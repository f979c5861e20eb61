"""A player's settings, which are kept in a cookie and never on the server."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from game.common import locales
from game.common.cookies import set_lasting_cookie

COOKIE = "hunchword_settings"
SWITCHES = ("hard_mode", "blue_orange", "spell_letters", "own_keyboard")


@dataclass(frozen=True)
class Preferences:
    """The cookie holds the theme, each switch that is on and the locale: `dark.hard_mode.de`."""

    theme: str = "system"
    hard_mode: bool = False
    blue_orange: bool = False
    spell_letters: bool = False
    own_keyboard: bool = False
    # If this is empty, the locale comes from the browser or the site.
    locale: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> "Preferences":
        if COOKIE not in request.COOKIES:
            return _DEFAULTS
        theme, *parts = request.COOKIES[COOKIE].split(".")
        return cls(
            theme if theme in ("light", "dark") else "system",
            locale=next((part for part in parts if part in locales.offered()), ""),
            **{name: name in parts for name in SWITCHES},
        )

    def store(self, response: HttpResponse) -> None:
        switches = [name for name in SWITCHES if getattr(self, name)]
        parts = filter(None, [self.theme, *switches, self.locale])
        set_lasting_cookie(response, COOKIE, ".".join(parts))


_DEFAULTS = Preferences()
