"""A cache for text that depends on the active locale."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar

from django.utils.translation import get_language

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
