"""Copies a whole site from SQLite to PostgreSQL."""

from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.models import Model

from game.models import Player

SOURCE = "old_sqlite"


def copy_from_sqlite(file: Path) -> int:
    if Player.objects.exists() or User.objects.exists():
        raise CommandError(
            "The PostgreSQL database already has players or admins. Use an empty one. "
            "Nothing was changed."
        )
    source = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings[SOURCE] = connections.configure_settings({"default": source})["default"]
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    tables = [model._meta.db_table for model in models]
    # Foreign keys are checked on commit, so the order of the tables does not matter.
    with transaction.atomic(), connection.cursor() as cursor:
        for statement in connection.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        rows = sum(_copy_table(model, cursor) for model in models)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute(f"ANALYZE {', '.join(map(connection.ops.quote_name, tables))}")
    return rows


def _copy_table(model: type[Model], cursor: Any) -> int:
    """Copy a table with COPY, which is quick and, unlike `save`, changes no value."""
    target, quote = connections["default"], connection.ops.quote_name
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    old = model._base_manager.using(SOURCE).order_by()
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    with target.wrap_database_errors, cursor.copy(statement) as copy:
        for row in old.values_list(*(field.attname for field in fields)).iterator():
            values = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, target) for field, value in values])
    return cursor.rowcount
