"""Convert between the site's ordinary URLs and the matching URLs under /embed/."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, get_script_prefix, resolve, reverse

PREFIX = "embed/"


def is_framed(request: HttpRequest) -> bool:
    return bool(settings.EMBED_ORIGINS) and request.path_info.startswith(f"/{PREFIX}")


def root() -> str:
    return get_script_prefix() + PREFIX


def framed_url(url: str) -> str | None:
    parts = urlsplit(url)
    if parts.scheme or parts.netloc:
        return None
    if not parts.path.startswith("/") or parts.path.startswith(root()):
        return url
    rest = url.removeprefix(get_script_prefix())
    try:
        resolve(f"/{PREFIX}{urlsplit(rest).path}")
    except Resolver404:
        return None
    return root() + rest


def unframed_path(request: HttpRequest) -> str:
    """Return the ordinary path of the club, puzzle or daily that a framed request is about."""
    kwargs = request.resolver_match.kwargs if request.resolver_match else {}
    if "link_id" in kwargs:
        return reverse("club", args=[kwargs["link_id"]])
    if "puzzle_id" in kwargs:
        return reverse("puzzle", args=[kwargs["puzzle_id"]])
    if "day" in kwargs:
        return reverse("past_daily", args=[kwargs["code"], kwargs["day"]])
    return reverse("daily", args=[kwargs["code"]]) if "code" in kwargs else reverse("home")
