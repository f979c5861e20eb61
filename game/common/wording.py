"""Helpers for translated text: lazy sentences, lists, text direction and a per-locale cache."""

import unicodedata
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, TypeVar

from django.utils.dates import WEEKDAYS
from django.utils.functional import lazy
from django.utils.translation import get_language, get_language_bidi, pgettext

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text
else:
    Text = str


def filled(sentence: Text, **values: object) -> Text:
    """A lazy translation with its placeholders filled, for use as a form class is defined."""
    return lazy(lambda: str(sentence) % values, str)()


def comma() -> str:
    # Translators: Keep the space, if your language has one.
    return pgettext("between the items of a list", ", ")


def listed(items: Iterable[object]) -> str:
    return comma().join(map(str, items))


def isolated(text: str) -> str:
    """Someone's own text, which must not reorder a sentence that runs the other way.

    This is `<bdi>` for where there can be no markup, such as a title or a notice.
    """
    opposite = {"L"} if get_language_bidi() else {"R", "AL"}
    if opposite.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def weekday_names() -> list[tuple[str, str]]:
    """Name each weekday in full, and as the heading of a calendar's narrow column."""
    short = [
        # Translators: These seven head a calendar's columns. Use one to three letters.
        pgettext("Monday, in a calendar", "Mo"),
        pgettext("Tuesday, in a calendar", "Tu"),
        pgettext("Wednesday, in a calendar", "We"),
        pgettext("Thursday, in a calendar", "Th"),
        pgettext("Friday, in a calendar", "Fr"),
        pgettext("Saturday, in a calendar", "Sa"),
        pgettext("Sunday, in a calendar", "Su"),
    ]
    return list(zip(map(str, WEEKDAYS.values()), short, strict=True))


Result = TypeVar("Result")


def cached_per_locale(function: Callable[..., Result]) -> Callable[..., Result]:
    """Cache a function's results as `lru_cache` does, but separately for each locale."""

    @lru_cache(maxsize=1024)
    def cached(locale: str, /, *args: Hashable, **kwargs: Hashable) -> Result:
        return function(*args, **kwargs)

    @wraps(function)
    def wrapper(*args: Hashable, **kwargs: Hashable) -> Result:
        return cached(get_language(), *args, **kwargs)

    return wrapper
