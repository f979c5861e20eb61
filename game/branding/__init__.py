"""The site's branding, as pages show it.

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
from game.models import SiteBranding

LONG_NAME = 16
# A logo takes about this many letters' room.
LOGO_ROOM = 5


class Logo(NamedTuple):
    path: str
    width: str
    height: str
    # "dark" or "light", if it would vanish in that theme.
    tone: str


class Branding(NamedTuple):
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
    def of(cls, row: SiteBranding) -> "Branding":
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
        version = _digest(render_styles(self.accent))
        return reverse("branding_styles", args=[version, self.accent.removeprefix("#") or "plain"])

    @property
    def manifest(self) -> str:
        """Browsers keep it for a day, so each branding gives it another address."""
        return reverse("manifest") + ("" if self == PLAIN else f"?{_digest(repr(self))}")


PLAIN = Branding()
_cached = PLAIN


def get_branding(request: HttpRequest) -> Branding:
    if "branding" not in vars(request):
        vars(request)["branding"] = (
            getattr(vars(request).get("visitor"), "branding", None) or _read()
        )
    return vars(request)["branding"]


def use_cached_branding(request: HttpRequest) -> None:
    """This request's page makes do with the branding that was last read."""
    vars(request).setdefault("branding", _cached)


def cache_branding(row: SiteBranding | None) -> Branding:
    global _cached
    _cached = branding = Branding.of(row) if row else PLAIN
    return branding


@lru_cache(maxsize=16)
def render_styles(accent: str) -> str:
    context = {"shades": colours.shades(accent) if accent else None}
    return render_to_string("pages/branding.css", context)


def _read() -> Branding:
    with suppress(db.Error):
        return cache_branding(SiteBranding.objects.defer("about", "privacy").first())
    return _cached


def _picture(name: str, default: str) -> str:
    return reverse("picture", args=[name]) if name else static(default)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
