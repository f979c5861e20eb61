"""Helpers for the few queries that are written in SQL, because every board and guess makes them.

The ORM takes about ten times as long to build such a query as the database takes to run it.
The SQL must work on SQLite and PostgreSQL alike, and must name every column by its table.
"""

import json
import multiprocessing
import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, models, transaction

# A write waits at most this long in total, first in the queue and then for SQLite's lock.
WRITE_PATIENCE_SECONDS = 5
# A worker that holds the shared write lock for this long is assumed to have been killed.
TAKE_OVER_SECONDS = 0.5

_first_in_worker = threading.Lock()
try:  # The lock is made before the server forks, so that the workers share it.
    _shared_write_lock: Any = multiprocessing.get_context("fork").Lock()
except (ImportError, OSError, ValueError):  # The operating system has no fork or no semaphores.
    _shared_write_lock = threading.Lock()


def rows(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall()


def update(sql: str, *parameters: Any) -> int:
    """Run an UPDATE and return the number of rows that it changed.

    Unlike a statement with RETURNING, it commits without waiting to get Python's GIL back.
    """
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.rowcount


class Table:
    """One model's columns in a query that joins several, as `raw()` can return only one model."""

    def __init__(self, model: type[models.Model], alias: str, defer: Collection[str] = ()) -> None:
        self.model = model
        fields = [field for field in model._meta.fields if field.name not in defer]
        self.names = [field.attname for field in fields]
        self.columns = ", ".join(f"{alias}.{field.column}" for field in fields)
        self.json_names = [field.name for field in fields if isinstance(field, models.JSONField)]

    def instance(self, row: Iterator[Any]) -> Any:
        """Take this table's values from a row. Return None if a LEFT JOIN found nothing."""
        values = dict(zip(self.names, row, strict=False))
        if values[self.names[0]] is None:
            return None
        for name, value in values.items():
            if isinstance(value, datetime) and value.tzinfo is None:  # SQLite stores UTC.
                values[name] = value.replace(tzinfo=UTC)
        for name in self.json_names:
            values[name] = json.loads(values[name])
        return self.model.from_db(DEFAULT_DB_ALIAS, self.names, list(values.values()))


def joined(tables: Sequence[Table], source: str, *parameters: Any) -> list[list[Any]]:
    """Run `SELECT … FROM source`, and return an instance of each table's model for each row."""
    sql = f"SELECT {', '.join(table.columns for table in tables)} FROM {source}"
    return [[table.instance(row) for table in tables] for row in map(iter, rows(sql, *parameters))]


@contextmanager
def write_queue() -> Iterator[None]:
    """Queue the server's writers, since SQLite's own sleeping and retrying starves some of them.

    Threads first queue within their worker, so only one thread of each worker waits for the lock
    that the workers share. That second wait is short unless the lock's holder was killed, in which
    case the waiting thread goes ahead after a time-out. The queue only adds fairness: SQLite's own
    lock still keeps writes apart.
    """
    # Inside a transaction, this thread already holds SQLite's lock.
    if connection.vendor != "sqlite" or not transaction.get_autocommit():
        yield
        return
    began = time.monotonic()
    with ExitStack() as held:
        if _first_in_worker.acquire(timeout=WRITE_PATIENCE_SECONDS):
            held.callback(_first_in_worker.release)
            _shared_write_lock.acquire(timeout=TAKE_OVER_SECONDS)
            held.callback(_release_shared_lock)
        if (waited := time.monotonic() - began) > TAKE_OVER_SECONDS:
            held.enter_context(busy_timeout(max(0, WRITE_PATIENCE_SECONDS - waited)))
        yield


def _release_shared_lock() -> None:
    # Another worker may have timed out, gone ahead and released the lock already.
    with suppress(ValueError, RuntimeError):
        _shared_write_lock.release()


@contextmanager
def busy_timeout(seconds: float) -> Iterator[None]:
    [(usual,)] = rows("PRAGMA busy_timeout")
    rows(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
    try:
        yield
    finally:
        rows(f"PRAGMA busy_timeout = {usual:d}")
