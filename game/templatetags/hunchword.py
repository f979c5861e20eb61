from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

from game import links
from game.models import Play
from game.stats import Bar, Tally
from puzzles.models import Language

register = template.Library()
# Quicker forms of `url` and `static`, for the board.
register.simple_tag(links.route)
register.simple_tag(links.asset)


@register.simple_tag
def bars(tally: Tally, play: Play | str) -> SafeString:
    """Wins by number of guesses. If the page has a play and it was won, its bar stands out."""
    won_in = play.guess_count if isinstance(play, Play) and play.is_won else None
    return mark_safe("".join(_bar(bar, bar.guesses == won_in) for bar in tally.bars))


@lru_cache(maxsize=1024)
def _bar(bar: Bar, is_current: bool) -> str:
    """Remembered, because the guess that ends a game waits for the chart."""
    return render_to_string("parts/_bar.html", {"bar": bar, "is_current": is_current})


@register.filter
def seconds_until(moment: datetime) -> int:
    """Scripts count down from this, since the browser's own clock may be wrong."""
    return max(0, round((moment - timezone.now()).total_seconds()))


@register.filter
def countdown(moment: datetime) -> str:
    hours, minutes = divmod(-(-seconds_until(moment) // 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


@register.filter
def qr_code(link: str) -> SafeString:
    import segno  # Only a few pages need it, so a worker starts without it.

    code = segno.make_qr(link, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


@register.filter
def query(language: Language | str) -> str:
    """What a link needs to stay in this page's language, if the page has one."""
    if isinstance(language, Language) and language.is_enabled and not language.is_default:
        return f"?language={language.code}"
    return ""


@register.filter
def signature(languages: Iterable[Language]) -> str:
    return " ".join(language.code + language.name for language in languages)
