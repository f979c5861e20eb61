import re

from django import template
from django.urls import get_script_prefix

from game.clubs.live import clock, phones, starting
from game.clubs.live.race import Race
from game.models import Member
from game.web.visitors import Visitor

# A nickname's last word, or else a number or a capital at its end.
_NAME_ENDING = re.compile(r"(?<=\S)( \S+|[0-9]+|[A-Z])$")

register = template.Library()
register.filter(clock.counting_down)
register.filter(clock.stopwatch)
register.filter(starting.can_run_live)


@register.filter
def relative(path: str, depth: int = 2) -> str:
    """Write a path as seen from a page so many folders deep, so that a frame stays in the frame."""
    return path and "../" * depth + path.removeprefix(get_script_prefix())


@register.filter
def split_name(nickname: str) -> list[str]:
    """Split off the ending that tells "Christopher B" from "Christopher W", to keep it in view."""
    return _NAME_ENDING.split(nickname)[:2]


@register.simple_tag(takes_context=True)
def race_to_follow(context: template.RequestContext, member: Member | None) -> Race | None:
    return phones.race_to_follow(Visitor.of(context.request), member) if member else None
