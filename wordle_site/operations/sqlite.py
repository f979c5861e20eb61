"""What differs between versions of SQLite."""

import sqlite3

# The first version with RETURNING.
OLDEST_VERSION = (3, 35)
# The files that SQLite may keep beside a database. They belong to that database alone.
SIDECAR_SUFFIXES = ("-wal", "-shm", "-journal")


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
