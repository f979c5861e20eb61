"""Links to the site's pages, for use on this device or on another."""

import contextlib
import fcntl
import ipaddress
import socket
import struct
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from game.common import locales
from game.models import Club
from puzzles.models import Language


def absolute(request: HttpRequest, path: str) -> str:
    """A link that can leave this site: on the public address, where one is set."""
    if settings.PUBLIC_ORIGIN:
        return settings.PUBLIC_ORIGIN + path
    return request.build_absolute_uri(path)


def today_path(language: Language) -> str:
    return reverse("daily", args=[language.code]) if _must_be_named(language) else reverse("home")


def language_query(language: Language) -> dict[str, str]:
    """Give the query parameters that keep a link in this language."""
    return {"language": language.code} if _must_be_named(language) else {}


def _must_be_named(language: Language) -> bool:
    """Tell whether an address that names no daily could give a visitor another one."""
    return language.is_enabled and (not language.is_default or len(locales.daily_tags()) > 1)


def club_path(club: Club) -> str:
    return reverse("club", args=[club.link_id])


_GET_CARD_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
_EVERY_ADDRESS = ("0.0.0.0", "::")


class SharedLink(NamedTuple):
    url: str
    # It opens only on the server's own computer.
    is_local: bool = False
    # The `--bind` that would let other devices in, if that is what keeps them out.
    needed_bind: str = ""


def for_other_devices(request: HttpRequest, url: str) -> SharedLink:
    """Swap localhost for this computer's address on the network, if the server listens there."""
    parts = urlsplit(url)
    if not _is_this_computer(parts.hostname or ""):
        return SharedLink(url)
    # Gunicorn gives the address that it listens on as the server's name.
    listening_on, port = request.META["SERVER_NAME"], request.META["SERVER_PORT"]
    if settings.PUBLIC_ORIGIN:
        return SharedLink(url, is_local=True)
    if listening_on not in _EVERY_ADDRESS:
        return SharedLink(url, is_local=True, needed_bind=f"0.0.0.0:{port}")
    if address := private_address():
        return SharedLink(parts._replace(netloc=f"{address}:{port}").geturl())
    return SharedLink(url, is_local=True)


def private_address() -> str | None:
    """Find the private address of the first network card. A container's is no use to anyone."""
    if Path("/.dockerenv").exists() or Path("/run/.containerenv").exists():
        return None
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        for _, card in socket.if_nameindex():
            with contextlib.suppress(OSError):
                answer = fcntl.ioctl(asker, _GET_CARD_ADDRESS, struct.pack("256s", card.encode()))
                address = ipaddress.IPv4Address(answer[20:24])
                if not (address.is_global or address.is_loopback):
                    return str(address)
    return None


def _is_this_computer(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
