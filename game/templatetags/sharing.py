from django import template

from game.web import network

register = template.Library()


@register.simple_tag(takes_context=True)
def for_other_devices(context: template.RequestContext, url: str) -> network.SharedLink:
    return network.for_other_devices(context.request, url)
