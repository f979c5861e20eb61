from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from game.models import Play
from game.play.tally import Tally
from game.web import links, looks, shared_blocks
from game.web.caching import remembered
from puzzles.models import Language

register = template.Library()
# Quicker forms of `url` and `static`, for the board.
register.simple_tag(links.route)
register.simple_tag(links.asset)
register.tag(shared_blocks.shared)
register.tag(shared_blocks.unshared)


@remembered
def _shared_parts(template_name: str) -> Callable[..., SafeString]:
    """Renders a part that many pages share, once for each context that it is given."""
    return lru_cache(maxsize=1024)(lambda **context: render_to_string(template_name, context))


@register.simple_tag
def shared_each(template_name: str, items: Iterable[NamedTuple]) -> SafeString:
    """A shared part for each item, whose fields are all that it sees."""
    part = _shared_parts(template_name)
    return mark_safe("".join([part(**item._asdict()) for item in items]))


@register.simple_tag
def head_links(look: looks.Look | str) -> SafeString:
    return _shared_parts("web/_head_links.html")(look=look or looks.PLAIN)


@register.simple_tag
def masthead(
    language: Language | str, languages: Iterable[Language], look: looks.Look | str
) -> SafeString:
    look = look if isinstance(look, looks.Look) else looks.PLAIN
    return _shared_parts("web/_masthead.html")(
        look=look,
        site_name=look.name,
        query=query(language),
        languages=tuple((each.code, each.tag, each.name) for each in languages),
    )


@register.simple_tag
def bars(tally: Tally, play: Play | str) -> SafeString:
    """Wins by number of guesses. If the page has a play and it was won, its bar stands out."""
    won_in = play.guess_count if isinstance(play, Play) and play.is_won else None
    part = _shared_parts("play/_bar.html")
    drawn = (
        part(guesses=guesses, wins=wins, is_current=guesses == won_in).replace(
            "{width}", str(width)
        )
        for guesses, wins, width in tally.bars
    )
    return mark_safe("".join(drawn))


@register.filter(is_safe=True)
def strip(text: str) -> str:
    """Lets an element be laid out as a tree, and still be `:empty` when it holds nothing."""
    return text.strip()


@register.filter
def times(count: int) -> range:
    return range(count)


@register.filter
def seconds_until(moment: datetime) -> int:
    """Scripts count down from this, since the browser's own clock may be wrong."""
    return max(0, round((moment - timezone.now()).total_seconds()))


@register.filter
def countdown(moment: datetime) -> str:
    hours, minutes = divmod(-(-seconds_until(moment) // 60), 60)
    if hours:
        return _("%(hours)s h %(minutes)s min") % {"hours": hours, "minutes": minutes}
    return _("%(minutes)s min") % {"minutes": minutes}


@register.filter
def qr_code(link: str) -> SafeString:
    import segno  # Only a few pages need it, so a worker starts without it.

    code = segno.make_qr(link, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


@register.filter
def query(language: Language | str) -> str:
    """What a link needs to stay in this page's language, if the page has one."""
    parameters = links.language_query(language) if isinstance(language, Language) else {}
    return f"?{urlencode(parameters)}" if parameters else ""


@register.filter
def today_path(language: Language | str) -> str:
    return links.today_path(language) if isinstance(language, Language) else links.route("home")
