"""Reading the environment. A malformed value raises `BadSetting`, in one line that names it."""

import math
import os
import re
import sqlite3
import zoneinfo
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from puzzles.shipped.manifest import shipped_codes
from wordle_site.storage import sqlite

_HOST = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:.]+\]")
_PREFIX = re.compile(r"(/[A-Za-z0-9_~-][A-Za-z0-9_~.-]*)*")
_DEFAULT_PORTS = {"http": 80, "https": 443}
# What a Content-Security-Policy can name. A wildcard needs a domain, so "*.com" is refused.
_ORIGIN = re.compile(
    r"(https?://(?:\*\.[a-z0-9-]+\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::([0-9]{1,5}))?)/?"
)
MAX_SITE_NAME = 40
# They go into a header, and nginx allows a reply 4 kB of those.
MAX_ORIGINS_LENGTH = 1000
SYSTEM_ZONES = Path("/usr/share/zoneinfo")


class BadSetting(ImproperlyConfigured):
    def __init__(self, name: str, problem: str) -> None:
        # Never the value, which may hold a password.
        super().__init__(f"{name} {problem}.")


class PublicAddress(NamedTuple):
    origin: str = ""
    host: str = ""
    prefix: str = ""


def text(name: str, default: str = "") -> str:
    """An empty variable counts as unset, which is how Compose passes on a missing one."""
    return os.environ.get(name, "").strip() or default


def switch(name: str) -> bool:
    value = text(name, "off").lower()
    if value not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise BadSetting(name, "must be on or off")
    return value in ("on", "true", "yes", "1")


def proxy_count(name: str) -> int:
    if not re.fullmatch("[0-9]", value := text(name, "0")):
        raise BadSetting(name, "must be the number of proxies in front, from 0 to 9")
    return int(value)


def scale(name: str) -> float:
    try:
        value = float(text(name, "1"))
    except ValueError:
        value = math.nan
    if not 0 < value <= 1e9:
        raise BadSetting(name, "must be a number above 0 and up to a billion, such as 5")
    return value


def site_name(name: str) -> str:
    value = text(name, "Hunchword")
    if len(value) > MAX_SITE_NAME or re.search(r"[\x00-\x1f\ud800-\udfff]", value):
        raise BadSetting(name, f"must be one line of at most {MAX_SITE_NAME} characters")
    return value


def shipped_languages(name: str) -> list[str]:
    codes = text(name).lower().replace(",", " ").split()
    if codes and not set(codes) <= set(shipped := shipped_codes()):
        raise BadSetting(name, f"must list some of these, with commas: {', '.join(shipped)}")
    return list(dict.fromkeys(codes))


def time_zone(name: str) -> str:
    try:
        zone = zoneinfo.ZoneInfo(text(name, "UTC")).key
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise BadSetting(name, "must name a time zone, such as Europe/London") from None
    # Python has a copy of every zone, but Django insists on the system's.
    if SYSTEM_ZONES.exists() and not (SYSTEM_ZONES / zone).exists():
        raise BadSetting(
            name,
            "must name a zone that this system has: use its current name, such as "
            "America/New_York for US/Eastern, or on Debian install tzdata-legacy",
        )
    return zone


def folder(name: str, default: Path) -> Path:
    try:
        path = Path(text(name) or default).expanduser().resolve()
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        raise BadSetting(name, f"must be a folder that this user can write to ({error})") from None
    return path


def require_writable(name: str, path: Path) -> None:
    if not os.access(path, os.W_OK | os.X_OK):
        raise BadSetting(name, f"must be a folder that this user can write to, unlike {path}")


def public_address(name: str) -> PublicAddress:
    """The origin as a browser would send it: lower case, without a default port."""
    if not (value := text(name)):
        return PublicAddress()
    if not value.isascii():
        raise BadSetting(name, "must be in ASCII: write an international name in its xn-- form")
    malformed = BadSetting(name, "must be the site's address, such as https://games.example/words/")
    try:
        url = urlsplit(value)
        host, port = url.hostname or "", url.port
    except ValueError:
        raise malformed from None
    host = f"[{host}]" if ":" in host else host
    prefix = url.path.removesuffix("/")
    is_plain = not (url.query or url.fragment or "@" in url.netloc)
    if not (url.scheme in _DEFAULT_PORTS and is_plain):
        raise malformed
    if not (_HOST.fullmatch(host) and _PREFIX.fullmatch(prefix)):
        raise malformed
    suffix = "" if port in (None, _DEFAULT_PORTS[url.scheme]) else f":{port}"
    return PublicAddress(f"{url.scheme}://{host}{suffix}", host, prefix)


def origins(name: str) -> list[str]:
    if len(value := text(name).lower()) > MAX_ORIGINS_LENGTH:
        raise BadSetting(name, f"must be at most {MAX_ORIGINS_LENGTH} characters long")
    found = []
    for number, entry in enumerate(value.replace(",", " ").split(), start=1):
        origin = _ORIGIN.fullmatch(entry)
        if not origin or int(origin[2] or 0) > 65535:
            raise BadSetting(
                name,
                "must list sites with commas, such as https://a.example:8443,https://*.b.example,"
                f" in ASCII, with no path and no * but one before a domain, unlike entry {number}",
            )
        found.append(origin[1])
    return list(dict.fromkeys(found))


def database(name: str, default_file: Path) -> dict[str, Any]:
    url = text(name)
    if not url or url.startswith("sqlite:///"):
        return _sqlite(name, Path(url.removeprefix("sqlite:///") or default_file))
    malformed = BadSetting(name, "must look like postgres://user:password@host:5432/database")
    if not url.startswith(("postgres://", "postgresql://")):
        raise malformed
    try:
        servers = urlsplit(url).netloc.rpartition("@")[2].split(",")
        ports = [urlsplit(f"//{server}").port for server in servers]
        config = environ.Env.db_url_config(url)
    except ValueError:
        raise malformed from None
    if not config.get("NAME"):
        raise malformed
    _require_extra(name, "psycopg_pool", "postgres")
    config.update(CONN_MAX_AGE=0, CONN_HEALTH_CHECKS=True)
    chosen = config.get("OPTIONS", {})
    if len(servers) > 1:
        # django-environ keeps IPv6's brackets, and gives one host's port to those with none.
        config["HOST"] = config["HOST"].replace("[", "").replace("]", "")
        config["PORT"] = ",".join(str(port or "") for port in ports)
    if "," in f"{config['HOST']}{chosen.get('host')}":
        chosen.setdefault("target_session_attrs", "read-write")  # Never a standby.
    config["OPTIONS"] = {
        # A database that has gone away or is locked must mean a 503 soon, not a hung thread.
        "connect_timeout": 3,
        "tcp_user_timeout": 10_000,
        **chosen,
        # The last value wins, so an operator can still choose another.
        "options": f"-c lock_timeout=5s {chosen.get('options', '')}".strip(),
        # Giving up early keeps the pool from backing off: the next request tries afresh.
        "pool": {"min_size": 1, "max_size": 8, "timeout": 5, "reconnect_timeout": 2},
    }
    return config


def _sqlite(name: str, path: Path) -> dict[str, Any]:
    if path.name == ":memory:" or path.is_dir() or not path.parent.is_dir():
        raise BadSetting(name, "must name a SQLite file in a folder that exists")
    _require_recent_sqlite()
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path.resolve(),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that later writes fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 5,
            "init_command": (
                f"PRAGMA journal_mode={sqlite.journal_mode()};"
                "PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
                # On macOS a plain fsync leaves a guess in the drive's cache.
                "PRAGMA fullfsync=ON;"
                # In kB. Each thread has a cache, which any other's write empties.
                "PRAGMA cache_size=-250"
            ),
        },
    }


def counter_store(name: str, default_file: Path) -> dict[str, Any]:
    if not (url := text(name)):
        _require_recent_sqlite()
        return {
            "BACKEND": "wordle_site.storage.counters.SQLiteCounters",
            "LOCATION": str(default_file),
        }
    _require_extra(name, "redis", "redis")
    from redis.connection import parse_url

    try:
        parse_url(url)
    except ValueError:
        raise BadSetting(name, "must look like redis://host:6379/0") from None
    return {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [url],
        "KEY_PREFIX": "hunchword",
        # Guesses go on without the counters, so they must not wait long for them.
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < sqlite.OLDEST_VERSION:
        raise BadSetting(
            f"SQLite {sqlite3.sqlite_version}",
            "is too old: use a Python that has SQLite 3.35 or later, or the Docker image, "
            "or set both DATABASE_URL and REDIS_URL",
        )


def _require_extra(name: str, module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise BadSetting(name, f'needs the "{extra}" extra: pip install ".[{extra}]"')
