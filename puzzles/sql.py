"""Ready-made SQL, for the few queries that every board and guess makes.

The ORM takes about ten times as long to build one of those as the database takes to run it.
Everything else uses the ORM. The SQL must work on SQLite and PostgreSQL alike.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from django.db import connection, models

_write_turn = threading.Lock()


def rows(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall()


class Select:
    """Like `Model.objects.raw()`, but each row can hold several models, as a join gives them.

    `source` is what follows FROM, and calls each table by its model's name: `puzzles_word word`.
    A model that a LEFT JOIN did not find is None.
    """

    def __init__(self, *wanted: type[models.Model], source: str) -> None:
        self._wanted = wanted
        self._fields = [field for model in wanted for field in model._meta.concrete_fields]
        columns = ", ".join(f"{f.model._meta.model_name}.{f.column}" for f in self._fields)
        self._sql = f"SELECT {columns} FROM {source}"

    def __call__(self, *parameters: object) -> list[tuple[Any, ...]]:
        return [tuple(self._instances(list(row))) for row in rows(self._sql, *parameters)]

    def _instances(self, values: list[Any]) -> Iterator[models.Model | None]:
        for index, column, convert in self._converters:
            if values[index] is not None:
                values[index] = convert(values[index], column, connection)
        for model in self._wanted:
            width = len(model._meta.concrete_fields)
            own, values = values[:width], values[width:]
            yield None if own[0] is None else model.from_db(connection.alias, (), own)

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


@contextmanager
def in_turn() -> Iterator[None]:
    """Queue this process's writers. Left to SQLite they sleep and retry, which starves some."""
    # Only an aid to fairness, so a writer that has waited long enough goes ahead anyway.
    has_turn = connection.vendor == "sqlite" and _write_turn.acquire(timeout=0.5)
    try:
        yield
    finally:
        if has_turn:
            _write_turn.release()
