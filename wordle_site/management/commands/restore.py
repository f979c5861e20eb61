from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from wordle_site.operations import backups, locks


class Command(BaseCommand):
    help = "Check a backup and make it the database, keeping the one that it replaces."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--noinput", "--no-input", action="store_true", help="Do not ask for confirmation."
        )

    def handle(self, *args: Any, file: Path, noinput: bool, **options: Any) -> None:
        current = backups.database_file()
        with locks.refuse_if_in_use(), backups.checked_copy(file) as copy:
            if not noinput and not _is_confirmed(f"Replace {current} with {file}? Type yes: "):
                raise CommandError("Not confirmed (see --noinput). Nothing was changed.")
            kept = backups.replace_database(copy)
        self.stdout.write(f"Restored {file}.")
        if kept:
            self.stdout.write(f"The database that it replaced is kept as {kept}.")


def _is_confirmed(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("y", "yes")
    except EOFError:
        return False
