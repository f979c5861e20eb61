"""The site's name, logo and colours, as pages show them.

The branding is read from the database for every page, so that all workers show a change at once. A
game page gets the branding from the same query that loads the game. While the database is down,
pages use the copy that this process last read.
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

LONG_NAME_LETTERS = 16
LOGO_WIDTH_IN_LETTERS = 5


class Logo(NamedTuple):
    path: str
    width: str
    height: str
    # This names the theme ("dark" or "light") in which the logo needs a background, or is empty.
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
            own_name=row.name,
            tagline=row.tagline,
            accent=row.accent,
            logo_name=row.logo,
            icon_name=row.icon,
            preview_name=row.preview,
            logo_replaces_name=row.logo_replaces_name,
            home_url=row.home_url,
            home_label=row.home_label,
        )

    @property
    def name(self) -> str:
        if settings.SITE_NAME_IS_SET:
            return settings.SITE_NAME
        return self.own_name or settings.SITE_NAME

    @property
    def shows_long_name(self) -> bool:
        if self.logo_name:
            return (
                not self.logo_replaces_name
                and len(self.name) + LOGO_WIDTH_IN_LETTERS > LONG_NAME_LETTERS
            )
        return len(self.name) > LONG_NAME_LETTERS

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
        return _picture_path(self.icon_name, "icons/icon.png")

    @property
    def preview_image(self) -> str:
        return _picture_path(self.preview_name, "icons/preview.png")

    @property
    def stylesheet(self) -> str:
        if not (self.accent or self.logo_name or self.tagline):
            return ""
        version = _digest(render_styles(self.accent))
        return reverse("branding_styles", args=[version, self.accent.removeprefix("#") or "plain"])

    @property
    def manifest(self) -> str:
        # Browsers cache the manifest for a day, so its URL must change when the branding does.
        return reverse("manifest") + ("" if self == DEFAULT else f"?{_digest(repr(self))}")


DEFAULT = Branding()
_cached = DEFAULT


def get_branding(request: HttpRequest) -> Branding:
    branding = getattr(request, "branding", None)
    if branding is None:
        # The query that loads a game also stores the branding on the visitor, to save a query.
        visitor = getattr(request, "visitor", None)
        branding = visitor.branding if visitor and visitor.branding else _read()
        request.branding = branding  # type: ignore[attr-defined]
    return branding


def use_cached_branding(request: HttpRequest) -> None:
    if not hasattr(request, "branding"):
        request.branding = _cached  # type: ignore[attr-defined]


def cache_branding(row: SiteBranding | None) -> Branding:
    global _cached
    _cached = branding = Branding.of(row) if row else DEFAULT
    return branding


@lru_cache(maxsize=16)
def render_styles(accent: str) -> str:
    context = {"shades": colours.shades(accent) if accent else None}
    return render_to_string("pages/branding.css", context)


def _read() -> Branding:
    with suppress(db.Error):
        return cache_branding(SiteBranding.objects.defer("about", "privacy").first())
    return _cached


def _picture_path(name: str, default: str) -> str:
    return reverse("picture", args=[name]) if name else static(default)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
