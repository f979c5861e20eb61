from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.meanings import importer, wordnet


class Command(BaseCommand):
    help = "Import English definitions from an installed WordNet. Editors' definitions stay."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder",
            nargs="?",
            type=Path,
            help=f"WordNet's files (default: $WNSEARCHDIR, then {wordnet.DEBIAN_FOLDER})",
        )

    def handle(self, *args: Any, folder: Path | None, **options: Any) -> None:
        folder = folder or wordnet.installed()
        if folder is None:
            raise CommandError(
                "No WordNet was found. On Debian or Ubuntu, install wordnet-base and "
                "wordnet-sense-index. Elsewhere, name its folder, or set WNSEARCHDIR."
            )
        if missing := wordnet.missing_files(folder):
            raise CommandError(f"{folder} is not a whole WordNet: it lacks {', '.join(missing)}.")
        if importer.wordnet_language() is None:
            raise CommandError("WordNet is in English, and this site has no language “en”.")
        try:
            imported = importer.import_wordnet(folder)
        except (wordnet.Unreadable, OSError) as error:
            raise CommandError(error) from error
        self.stdout.write(f"Imported definitions of {imported:,} words from {folder}.")
