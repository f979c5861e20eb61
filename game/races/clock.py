"""Times as a race shows them."""

from datetime import timedelta
from math import ceil

from django.utils.formats import number_format


def as_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def counting_down(left: timedelta) -> str:
    return as_clock(ceil(left.total_seconds()))


def stopwatch(taken: timedelta | None) -> str:
    """To a tenth of a second, since races are close."""
    if taken is None:
        return ""
    minutes, tenths = divmod(max(taken, timedelta()) // timedelta(milliseconds=100), 600)
    return f"{minutes}:{number_format(tenths / 10, decimal_pos=1):0>4}"
