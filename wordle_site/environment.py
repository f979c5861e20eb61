"""Settings from environment variables.

django-environ reads them. The functions here are its casts: each takes a variable's text, and
raises `Malformed` to say what is wanted instead. Its own casts for booleans and numbers would
take any text at all, and hide an operator's mistake.
"""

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
from wordle_site.operations import sqlite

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
    """One line that names the setting. It never quotes the value, which may hold a password."""

    def __init__(self, name: str, problem: object) -> None:
        super().__init__(f"{name} {problem}.")


class Malformed(ValueError):
    """The end of a sentence that begins with the variable's name, such as "must be on or off"."""


class Env(environ.Env):
    def __init__(self) -> None:
        super().__init__()
        self.names_read: list[str] = []
        # An empty variable counts as unset, which is how Compose passes on a missing one.
        values = {name: value.strip() for name, value in os.environ.items() if value.strip()}
        # Unless it is escaped, django-environ takes a leading $ to name another variable.
        self.ENVIRON = {name: value.replace("$", r"\$") for name, value in values.items()}
        self.escape_proxy = True

    def get_value(self, var: str, *args: Any, **kwargs: Any) -> Any:
        self.names_read.append(var)
        try:
            return super().get_value(var, *args, **kwargs)
        except Malformed as problem:
            raise BadSetting(var, problem) from None


class PublicAddress(NamedTuple):
    origin: str = ""
    host: str = ""
    prefix: str = ""


def switch(value: str) -> bool:
    value = value.lower()
    if value not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise Malformed("must be on or off")
    return value in ("on", "true", "yes", "1")


def proxy_count(value: str) -> int:
    if not re.fullmatch("[0-9]", value):
        raise Malformed("must be the number of proxies in front, from 0 to 9")
    return int(value)


def scale(value: str) -> float:
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not 0 < number <= 1e9:
        raise Malformed("must be a number above 0 and up to a billion, such as 5")
    return number


def site_name(value: str) -> str:
    if len(value) > MAX_SITE_NAME or re.search(r"[\x00-\x1f\ud800-\udfff]", value):
        raise Malformed(f"must be one line of at most {MAX_SITE_NAME} characters")
    return value


def shipped_languages(value: str) -> list[str]:
    codes = value.lower().replace(",", " ").split()
    if not set(codes) <= set(shipped := shipped_codes()):
        raise Malformed(f"must list some of these, with commas: {', '.join(shipped)}")
    return list(dict.fromkeys(codes))


def time_zone(value: str) -> str:
    try:
        zone = zoneinfo.ZoneInfo(value).key
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise Malformed("must name a time zone, such as Europe/London") from None
    # Python has a copy of every zone, but Django insists on the system's.
    if SYSTEM_ZONES.exists() and not (SYSTEM_ZONES / zone).exists():
        raise Malformed(
            "must name a zone that this system has: use its current name, such as "
            "America/New_York for US/Eastern, or on Debian install tzdata-legacy",
        )
    return zone


def folder(value: str) -> Path:
    try:
        path = Path(value).expanduser().resolve()
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        raise Malformed(f"must be a folder that this user can write to ({error})") from None
    return path


def require_writable(name: str, path: Path) -> None:
    if not os.access(path, os.W_OK | os.X_OK):
        raise BadSetting(name, f"must be a folder that this user can write to, unlike {path}")


def public_address(value: str) -> PublicAddress:
    """Give the origin as a browser would send it: lower case, without a default port."""
    if not value.isascii():
        raise Malformed("must be in ASCII: write an international name in its xn-- form")
    malformed = Malformed("must be the site's address, such as https://games.example/words/")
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


def origins(value: str) -> list[str]:
    if len(value) > MAX_ORIGINS_LENGTH:
        raise Malformed(f"must be at most {MAX_ORIGINS_LENGTH} characters long")
    found = []
    for number, entry in enumerate(value.lower().replace(",", " ").split(), start=1):
        origin = _ORIGIN.fullmatch(entry)
        if not origin or int(origin[2] or 0) > 65535:
            raise Malformed(
                "must list sites with commas, such as https://a.example:8443,https://*.b.example,"
                f" in ASCII, with no path and no * but one before a domain, unlike entry {number}",
            )
        found.append(origin[1])
    return list(dict.fromkeys(found))


def database(url: str) -> dict[str, Any]:
    if url.startswith("sqlite:///"):
        return _sqlite(Path(url.removeprefix("sqlite:///")))
    malformed = Malformed("must look like postgres://user:password@host:5432/database")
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
    _require_extra("psycopg_pool", "postgres")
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


def _sqlite(path: Path) -> dict[str, Any]:
    if path.name == ":memory:" or path.is_dir() or not path.parent.is_dir():
        raise Malformed("must name a SQLite file in a folder that exists")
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


def sqlite_counters(file: Path) -> dict[str, Any]:
    _require_recent_sqlite()
    return {"BACKEND": "wordle_site.operations.counters.SQLiteCounters", "LOCATION": str(file)}


def redis_counters(url: str) -> dict[str, Any]:
    _require_extra("redis", "redis")
    from redis.connection import parse_url

    try:
        parse_url(url)
    except ValueError:
        raise Malformed("must look like redis://host:6379/0") from None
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


def _require_extra(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise Malformed(f'needs the "{extra}" extra: pip install ".[{extra}]"')
