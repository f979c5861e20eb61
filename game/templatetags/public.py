"""A Django template tag with which an admin page includes a public Jinja2 template."""

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

register = template.Library()


@register.simple_tag(takes_context=True)
def include_public(context: template.Context, template_name: str, **values: object) -> SafeString:
    return mark_safe(render_to_string(template_name, values, context.get("request")))
