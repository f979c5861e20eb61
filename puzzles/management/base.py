import io
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.models import Edition, WordList, all_editions


class WordListCommand(BaseCommand):
    """A command that works on one list of one language or series."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--list", required=True, choices=WordList.values)
        parser.add_argument(
            "--language",
            metavar="CODE",
            help="the code of a language or a series (default: the front page's language)",
        )

    def execute(self, *args: Any, **options: Any) -> str | None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # The locale's encoding may lack some of the letters.
            sys.stdout.reconfigure(encoding="utf-8")
        return super().execute(*args, **options)

    def find_edition(self, code: str | None) -> Edition:
        editions = all_editions()
        for edition in editions:
            if not code:
                return edition.language
            if edition.code == code.lower():
                return edition
        codes = ", ".join(edition.code for edition in editions)
        raise CommandError(
            f"No language has the code {code!r}. Choose from {codes}, or add it in the admin."
        )
