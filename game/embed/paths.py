"""Which addresses are a frame's, and how they pair with the site's own."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import get_script_prefix, is_valid_path, reverse

FOLDER = "embed/"


def is_framed(request: HttpRequest) -> bool:
    return bool(settings.EMBED_ORIGINS) and request.path_info.startswith(f"/{FOLDER}")


def root() -> str:
    return get_script_prefix() + FOLDER


def inside(address: str) -> str | None:
    """Where a frame has the page at this address, or None if it cannot be framed."""
    url = urlsplit(address)
    if url.scheme or url.netloc:
        return None
    if not url.path.startswith("/") or url.path.startswith(root()):
        return address
    rest = address.removeprefix(get_script_prefix())
    return root() + rest if is_valid_path(f"/{FOLDER}{urlsplit(rest).path}") else None


def way_in(request: HttpRequest) -> str:
    """The site's own address for the club, puzzle or daily that a framed request is about."""
    about = request.resolver_match.kwargs if request.resolver_match else {}
    if "link_id" in about:
        return reverse("club", args=[about["link_id"]])
    if "puzzle_id" in about:
        return reverse("puzzle", args=[about["puzzle_id"]])
    if "day" in about:
        return reverse("past_daily", args=[about["code"], about["day"]])
    return reverse("daily", args=[about["code"]]) if "code" in about else reverse("home")
