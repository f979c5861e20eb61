import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import DataError, IntegrityError

from wordle_site.operations import backups, database, locks, startup, transfer


class Command(BaseCommand):
    help = "Copy the SQLite database into the empty PostgreSQL database at DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            default=settings.SQLITE_FILE,
            metavar="FILE",
            help="The database or a backup of it (by default, the one in the data folder).",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if database.sqlite_file():
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move to.")
        _check_is_current(file)
        with locks.refuse_if_in_use(), startup.outage_as_command_error(), locks.SETUP.wait():
            startup.migrate(self.stdout.write)
            try:
                rows = transfer.copy_from_sqlite(file)
            except (DataError, IntegrityError) as error:
                raise CommandError(
                    f"PostgreSQL refused a row, so nothing was copied: {database.describe(error)}"
                ) from error
        self.stdout.write(f"Copied {rows:,} rows. {file} is unchanged, and no longer used.")


def _check_is_current(file: Path) -> None:
    if not file.is_file():
        raise CommandError(f"There is no database at {file}.")
    try:
        applied = backups.applied_migrations(file)
    except sqlite3.Error as error:
        raise CommandError(f"Cannot read {file}: {error}") from error
    if applied != database.released_migrations():
        raise CommandError(
            f"{file} is not from this release. Run `hunchword setup` on it, without "
            "DATABASE_URL, and try again."
        )
