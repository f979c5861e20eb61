"""Adjusts the site's accent colour so that text in that colour is legible in each theme."""

import colorsys
from functools import lru_cache
from typing import NamedTuple

# WCAG level AA requires this contrast ratio for small text.
MIN_CONTRAST = 4.5
# These colours must match --paper and --card in static/common/palette.css.
LIGHT_BACKGROUNDS = ("#faf6ee", "#fffdf8")
DARK_BACKGROUNDS = ("#191b1d", "#222528")
_STEP = 1 / 255


class Shades(NamedTuple):
    light: str
    dark: str


@lru_cache(maxsize=16)
def shades(accent: str) -> Shades:
    # Each theme needs its own shade, because no colour has enough contrast in both.
    return Shades(
        _nearest_legible_shade(accent, LIGHT_BACKGROUNDS, -_STEP),
        _nearest_legible_shade(accent, DARK_BACKGROUNDS, _STEP),
    )


def contrast(colour: str, backgrounds: tuple[str, ...]) -> float:
    own = _luminance(colour) + 0.05
    others = (_luminance(background) + 0.05 for background in backgrounds)
    return min(max(own / other, other / own) for other in others)


def as_hex(*channels: float) -> str:
    return "#" + bytes(map(round, channels)).hex()


def _nearest_legible_shade(colour: str, backgrounds: tuple[str, ...], step: float) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    while contrast(colour, backgrounds) < MIN_CONTRAST:
        lightness += step
        colour = as_hex(*(255 * each for each in colorsys.hls_to_rgb(hue, lightness, saturation)))
    return colour


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))]


def _luminance(colour: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
