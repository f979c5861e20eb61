"""The socket that `serve` listens on, and the URLs at which people can reach it."""

import contextlib
import errno
import ipaddress
import re
import socket
import time
from collections.abc import Iterator

from django.conf import settings
from django.core.management import CommandError

from game.common import links

_BIND = re.compile(r"(?:\[(?P<v6>[^\]]+)\]|(?P<host>[^:\[\]]*)):(?P<port>[0-9]{1,5})")


@contextlib.contextmanager
def reserved(bind: str) -> Iterator[socket.socket]:
    """Claim the port at once, but listen only when the block has made the site ready."""
    parts = _BIND.fullmatch(bind)
    if not parts or int(parts["port"]) > 65535:
        raise CommandError("--bind must be HOST:PORT, such as 127.0.0.1:8000 or [::]:8000.")
    with _as_command_error(bind):
        listener = socket.socket(socket.AF_INET6 if parts["v6"] else socket.AF_INET)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        _bind_when_free(listener, (parts["v6"] or parts["host"], int(parts["port"])))
    yield listener
    with _as_command_error(bind):
        listener.listen(2048)


def _bind_when_free(listener: socket.socket, address: tuple[str, int]) -> None:
    """Retry briefly, since the workers of a server that just stopped still hold its port."""
    deadline = time.monotonic() + 4
    while True:
        try:
            return listener.bind(address)
        except OSError as error:
            if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
                raise
        time.sleep(0.1)


@contextlib.contextmanager
def _as_command_error(bind: str) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
        in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        reason = "the port is in use" if in_use else getattr(error, "strerror", error)
        raise CommandError(
            f"Cannot listen on {bind}: {reason}. Choose another address with --bind HOST:PORT."
        ) from None


def site_urls(host: str, port: int) -> list[str]:
    if settings.PUBLIC_ORIGIN:
        return [f"{settings.PUBLIC_ORIGIN}{settings.PUBLIC_PREFIX}/"]
    hosts = [host]
    if ipaddress.ip_address(host).is_unspecified:
        hosts = ["::1" if ":" in host else "127.0.0.1", *filter(None, [links.private_ip_address()])]
    return [
        f"http://[{each}]:{port}/" if ":" in each else f"http://{each}:{port}/" for each in hosts
    ]
