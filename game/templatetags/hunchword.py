from datetime import datetime

from django import template
from django.utils import timezone

register = template.Library()


@register.filter
def seconds_until(moment: datetime) -> int:
    """Scripts count down from this, since the browser's own clock may be wrong."""
    return max(0, round((moment - timezone.now()).total_seconds()))


@register.filter
def countdown(moment: datetime) -> str:
    hours, minutes = divmod(-(-seconds_until(moment) // 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
