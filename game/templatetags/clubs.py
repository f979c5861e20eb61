from django import template
from django.urls import reverse

from game.clubs import join_codes
from game.clubs.rounds import programme_of
from game.models import Club
from game.web import links, network

register = template.Library()
register.simple_tag(programme_of)


@register.simple_tag(takes_context=True)
def shown_code(context: template.RequestContext, club: Club) -> dict[str, object] | None:
    """The join code that a club is showing, and the ways to use it."""
    if not (shown := join_codes.current(club)):
        return None
    request, code = context.request, shown.code.upper()
    page = network.for_other_devices(request, links.absolute(request, reverse("join")))
    return {
        "code": code,
        "address": page.url.partition("://")[2].removesuffix("/"),
        "link": f"{page.url}?code={code}",
        "page": page,
        "expires_at": shown.expires_at,
    }
