"""The settings of a SQLite database, and what differs between versions of SQLite."""

import sqlite3
from pathlib import Path
from typing import Any

# SQLite 3.35 is the first version that supports RETURNING.
OLDEST_VERSION = (3, 35)
# The files that SQLite may keep beside a database. They belong to that database alone.
SIDECAR_SUFFIXES = ("-wal", "-shm", "-journal")


def database_settings(file: Path) -> dict[str, Any]:
    pragmas = [
        f"journal_mode={journal_mode()}",
        "synchronous=FULL",
        "secure_delete=ON",
        "fullfsync=ON",  # On macOS a plain fsync leaves a guess in the drive's cache.
        # The page cache is only 250 kB, since any write by another connection empties it.
        "cache_size=-250",
    ]
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that later writes would fail at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 5,
            "init_command": ";".join(f"PRAGMA {pragma}" for pragma in pragmas),
        },
    }


def journal_mode() -> str:
    """Choose the write-ahead log, unless this SQLite can damage a database that has one.

    See https://sqlite.org/wal.html#walresetbug. Setting the mode converts an existing file.
    """
    version = sqlite3.sqlite_version_info
    is_fixed = (
        version >= (3, 51, 3)
        or (3, 50, 7) <= version < (3, 51, 0)
        or (3, 44, 6) <= version < (3, 45, 0)
    )
    # Unlike DELETE, TRUNCATE syncs the end of a commit, so a power cut cannot undo the commit.
    return "WAL" if is_fixed else "TRUNCATE"
