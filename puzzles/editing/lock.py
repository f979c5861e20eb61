"""One bulk change at a time: it bounds memory, and gives "the last change" one meaning.

Both kinds of lock end with their process, so an import that was killed can be repeated at once.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.db import connection

from puzzles.editing import EditRefused, memory

_ADVISORY_KEY = int.from_bytes(b"wordedit")
BUSY = "Another import or bulk change is under way. Try again in a minute."


@contextmanager
def one_at_a_time() -> Iterator[None]:
    with _advisory_lock() if connection.vendor == "postgresql" else _file_lock():
        try:
            yield
        finally:
            memory.give_back()


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [_ADVISORY_KEY])
        if not cursor.fetchone()[0]:
            raise EditRefused(BUSY)
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_KEY])


@contextmanager
def _file_lock() -> Iterator[None]:
    """An empty SQLite file is a lock that works between threads and processes on any system."""
    with closing(sqlite3.connect(settings.DATA_DIR / ".editing.lock", timeout=0)) as lock:
        try:
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            raise EditRefused(BUSY) from None
        yield
