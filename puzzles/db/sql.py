"""Ready-made SQL, for the few queries that every board and guess makes.

The ORM takes about ten times as long to build one of those as the database takes to run it.
Everything else uses the ORM. The SQL must work on SQLite and PostgreSQL alike.
"""

import multiprocessing
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

# How long a write may wait in all, in the queue and then for SQLite's lock.
WRITE_PATIENCE_SECONDS = 5
# A worker that keeps the turn for this long may have been killed.
TAKE_OVER_SECONDS = 0.5

_first_in_worker = threading.Lock()
try:  # Made before the server forks, so that its workers share it.
    _write_turn: Any = multiprocessing.get_context("fork").Lock()
except (ImportError, OSError, ValueError):  # This system has no forking, or no semaphores.
    _write_turn = threading.Lock()


def rows(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall()


def update(sql: str, *parameters: Any) -> int:
    """The number of rows changed. Unlike RETURNING, this commits without waiting for the GIL."""
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.rowcount


class Select:
    """Like `Model.objects.raw()`, but each row can hold several models, as a join gives them.

    `source` is what follows FROM, and calls each table by its model's name: `puzzles_word word`.
    A model that a LEFT JOIN did not find is None. Its `LONG_FIELDS`, if any, are deferred.
    """

    def __init__(self, *wanted: type[models.Model], source: str) -> None:
        read = {model: _short_fields(model) for model in wanted}
        self._wanted = [(model, {f.attname for f in read[model]}) for model in wanted]
        self._fields = [field for model in wanted for field in read[model]]
        columns = ", ".join(f"{f.model._meta.model_name}.{f.column}" for f in self._fields)
        self._sql = f"SELECT {columns} FROM {source}"

    def __call__(self, *parameters: object) -> list[tuple[Any, ...]]:
        return [tuple(self._instances(list(row))) for row in rows(self._sql, *parameters)]

    def _instances(self, values: list[Any]) -> Iterator[models.Model | None]:
        database = connections[DEFAULT_DB_ALIAS]  # `connection` looks it up at every use.
        for index, column, convert in self._converters:
            if values[index] is not None:
                values[index] = convert(values[index], column, database)
        for model, names in self._wanted:
            width = len(names)
            own, values = values[:width], values[width:]
            yield None if own[0] is None else model.from_db(DEFAULT_DB_ALIAS, names, own)

    @cached_property
    def _converters(self) -> Sequence[tuple[int, Any, Callable[..., Any]]]:
        """Django's own, which turn SQLite's integers into booleans and give times their zone."""
        columns = [field.cached_col for field in self._fields]
        return [
            (index, column, convert)
            for index, column in enumerate(columns)
            for convert in connection.ops.get_db_converters(column)
            + column.get_db_converters(connection)
        ]


def _short_fields(model: type[models.Model]) -> list[models.Field]:
    long = getattr(model, "LONG_FIELDS", ())
    return [field for field in model._meta.concrete_fields if field.name not in long]


@contextmanager
def in_turn() -> Iterator[None]:
    """Queue the server's writers. Left to SQLite they sleep and retry, which starves some.

    Threads queue within their worker, and only the first waits for the turn that workers share.
    That wait is therefore short however long the queues are, unless the turn's holder was killed,
    and then the waiting worker takes it over. This only aids fairness: SQLite's lock still decides.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:  # That has the lock already.
        yield
        return
    began = time.monotonic()
    with ExitStack() as held:
        if _first_in_worker.acquire(timeout=WRITE_PATIENCE_SECONDS):
            held.callback(_first_in_worker.release)
            _write_turn.acquire(timeout=TAKE_OVER_SECONDS)
            held.callback(_pass_turn_on)
        if (waited := time.monotonic() - began) > TAKE_OVER_SECONDS:
            held.enter_context(busy_timeout(max(0, WRITE_PATIENCE_SECONDS - waited)))
        yield


def _pass_turn_on() -> None:
    with suppress(ValueError, RuntimeError):  # It was taken over, and so is released already.
        _write_turn.release()


@contextmanager
def busy_timeout(seconds: float) -> Iterator[None]:
    """Change how long this connection waits for SQLite's lock."""
    [(usual,)] = rows("PRAGMA busy_timeout")
    rows(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
    try:
        yield
    finally:
        rows(f"PRAGMA busy_timeout = {usual:d}")
