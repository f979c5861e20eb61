"""Outages, migrations and connections, on both SQLite and PostgreSQL."""

import errno
import shutil
import sqlite3
from collections.abc import Collection
from pathlib import Path
from typing import Any

from django.db import (
    DatabaseError,
    InterfaceError,
    InternalError,
    OperationalError,
    connection,
    connections,
)
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

# One server opens at most this many connections to PostgreSQL, if it has up to ten workers.
CONNECTION_BUDGET = 20
# A disk with less room than this counts as full.
MIN_FREE_BYTES = 2**20
DISK_IS_FULL = "the disk is full"
# These PostgreSQL error codes mean that a query is too complex, or that its transaction has already
# failed. Neither is an outage.
_FAULTY_QUERY_STATES = ("54", "25P02")

Migration = tuple[str, str]


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def is_outage(error: Exception) -> bool:
    """Return whether the database itself is unavailable, rather than one query being faulty.

    A database that is locked, full, stopped, read-only or damaged counts as unavailable.
    """
    # Faulty queries can raise the same exceptions as outages, so the error code is checked first.
    if _sqlite_code(error) == sqlite3.SQLITE_ERROR:
        return False
    if (getattr(error.__cause__, "sqlstate", None) or "").startswith(_FAULTY_QUERY_STATES):
        return False
    kinds = (OperationalError, InterfaceError, InternalError)
    return isinstance(error, kinds) or type(error) is DatabaseError


def is_disk_full() -> bool:
    file = sqlite_file()
    return file is not None and shutil.disk_usage(file.parent).free < MIN_FREE_BYTES


def lacks_privilege(error: BaseException | None) -> bool:
    if error is None:
        return False
    return getattr(error, "sqlstate", "") == "42501" or lacks_privilege(error.__context__)


def describe(error: Exception) -> str:
    """Give the cause in one line. The rest of a database's message may quote a row."""
    code = _sqlite_code(error)
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", None) == errno.ENOSPC:
        return DISK_IS_FULL
    # SQLite gives only these codes when it has no room to create the files beside a database.
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN) and is_disk_full():
        return DISK_IS_FULL
    return str(error).strip().partition("\n")[0]


def _sqlite_code(error: Exception) -> int:
    return getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF


def released_migrations() -> set[Migration]:
    return set(MigrationLoader(None).disk_migrations)


def applied_migrations() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


def is_from_newer_release(applied: Collection[Migration]) -> bool:
    return not released_migrations().issuperset(applied)


def check_reachable() -> None:
    """Connect without the pool, which would report every failure as a time-out."""
    if connection.vendor == "postgresql":
        backend: Any = connection
        with connection.wrap_database_errors:
            backend.Database.connect(**backend.get_connection_params()).close()


def share_pool_between(workers: int) -> None:
    if pool := connection.settings_dict["OPTIONS"].get("pool"):
        pool["max_size"] = max(2, min(pool["max_size"], CONNECTION_BUDGET // workers))


def drop_pooled_connections() -> None:
    """Discard the idle connections, which an outage has broken. Testing each would be slow."""
    if pool := getattr(connection, "pool", None):
        pool.drain()


def disconnect() -> None:
    """Close every connection and pool, since neither survives a fork."""
    for each in connections.all(initialized_only=True):
        each.close()
        if hasattr(each, "close_pool"):
            each.close_pool()
