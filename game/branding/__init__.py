"""The site's look, as pages show it.

It is read afresh for each page, so every worker shows a change at once. A board's own query brings
it along. While the database is down, the last one that this process read stands in.
"""

import hashlib
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from django import db
from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse

from game.branding import colours
from game.models import SiteLook

LONG_NAME = 16
# A logo takes about this many letters' room.
LOGO_ROOM = 5


class Logo(NamedTuple):
    path: str
    width: str
    height: str
    # "dark" or "light", if it would vanish in that theme.
    tone: str


class Look(NamedTuple):
    own_name: str = ""
    tagline: str = ""
    accent: str = ""
    logo_name: str = ""
    icon_name: str = ""
    preview_name: str = ""
    logo_replaces_name: bool = False
    home_url: str = ""
    home_label: str = ""

    @classmethod
    def of(cls, row: SiteLook) -> "Look":
        return cls(
            *(row.name, row.tagline, row.accent, row.logo, row.icon, row.preview),
            *(row.logo_replaces_name, row.home_url, row.home_label),
        )

    @property
    def name(self) -> str:
        if settings.SITE_NAME_IS_SET:
            return settings.SITE_NAME
        return self.own_name or settings.SITE_NAME

    @property
    def shows_long_name(self) -> bool:
        if self.logo_name:
            return not self.logo_replaces_name and len(self.name) + LOGO_ROOM > LONG_NAME
        return len(self.name) > LONG_NAME

    @property
    def home_name(self) -> str:
        return self.home_label or (urlsplit(self.home_url).hostname or "").removeprefix("www.")

    @property
    def logo(self) -> Logo | None:
        if not self.logo_name:
            return None
        _use, _digest, size, *tone = self.logo_name.partition(".")[0].split("-")
        width, height = size.split("x")
        return Logo(reverse("picture", args=[self.logo_name]), width, height, "".join(tone))

    @property
    def tab_icon(self) -> str:
        if self.icon_name:
            return reverse("small_picture", args=[self.icon_name])
        return static("icons/icon.svg")

    @property
    def large_icon(self) -> str:
        return _picture(self.icon_name, "icons/icon.png")

    @property
    def preview_image(self) -> str:
        return _picture(self.preview_name, "icons/preview.png")

    @property
    def stylesheet(self) -> str:
        """Empty if there is nothing to style, which spares a request."""
        if not (self.accent or self.logo_name or self.tagline):
            return ""
        version = _digest(styles(self.accent))
        return reverse("look_styles", args=[version, self.accent.removeprefix("#") or "plain"])

    @property
    def manifest(self) -> str:
        """Browsers keep it for a day, so each look gives it another address."""
        return reverse("manifest") + ("" if self == PLAIN else f"?{_digest(repr(self))}")


PLAIN = Look()
_last_read = PLAIN


def current(request: HttpRequest) -> Look:
    if "look" not in vars(request):
        vars(request)["look"] = getattr(vars(request).get("visitor"), "look", None) or _read()
    return vars(request)["look"]


def spare_the_database(request: HttpRequest) -> None:
    """This request's page makes do with the look that was last read."""
    vars(request).setdefault("look", _last_read)


def just_read(row: SiteLook | None) -> Look:
    global _last_read
    _last_read = look = Look.of(row) if row else PLAIN
    return look


@lru_cache(maxsize=16)
def styles(accent: str) -> str:
    context = {"shades": colours.shades(accent) if accent else None}
    return render_to_string("pages/look.css", context)


def _read() -> Look:
    with suppress(db.Error):
        return just_read(SiteLook.objects.defer("about", "privacy").first())
    return _last_read


def _picture(name: str, default: str) -> str:
    return reverse("picture", args=[name]) if name else static(default)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
