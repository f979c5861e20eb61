"""An accent colour, and the shade of it that each theme can show as text."""

import colorsys
from functools import lru_cache
from typing import NamedTuple

# WCAG's AA level for small text.
MIN_CONTRAST = 4.5
# --paper and --card in static/common/palette.css. A button's label is --paper, on the accent.
LIGHT_GROUNDS = ("#faf6ee", "#fffdf8")
DARK_GROUNDS = ("#191b1d", "#222528")
_STEP = 1 / 255


class Shades(NamedTuple):
    light: str
    dark: str


@lru_cache(maxsize=16)
def shades(accent: str) -> Shades:
    """No one colour is legible in both themes, so at least one of them differs from `accent`."""
    return Shades(_legible(accent, LIGHT_GROUNDS, -_STEP), _legible(accent, DARK_GROUNDS, _STEP))


def contrast(colour: str, grounds: tuple[str, ...]) -> float:
    """Against whichever ground it stands out from least."""
    own = _luminance(colour) + 0.05
    others = (_luminance(ground) + 0.05 for ground in grounds)
    return min(max(own / other, other / own) for other in others)


def as_hex(*channels: float) -> str:
    return "#" + bytes(map(round, channels)).hex()


def _legible(colour: str, grounds: tuple[str, ...], step: float) -> str:
    """The same hue, darkened or lightened no more than it must be."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    while contrast(colour, grounds) < MIN_CONTRAST:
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
