from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from puzzles.editing import EditRefused
from puzzles.shipped import loader
from puzzles.shipped.manifest import manifest_of, shipped_codes


class Command(BaseCommand):
    help = "Load shipped languages and switch them on. It is safe while the server runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("codes", metavar="CODE", nargs="+", help=", ".join(shipped_codes()))
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")

    def handle(self, *args: Any, codes: list[str], dry_run: bool, **options: Any) -> None:
        codes = list(dict.fromkeys(" ".join(codes).lower().replace(",", " ").split()))
        manifests = [manifest for code in codes if (manifest := manifest_of(code))]
        if unknown := [code for code in codes if not manifest_of(code)]:
            raise CommandError(
                f"No language is shipped as {', '.join(unknown)}. "
                f"Choose from {', '.join(shipped_codes())}."
            )
        try:
            # Every language is checked before any is loaded.
            for told in filter(None, [loader.forecast(manifest) for manifest in manifests]):
                self.stdout.write(told)
            for manifest in manifests:
                if dry_run:
                    self.stdout.write(f"{manifest.name} can be loaded. Nothing was changed.")
                    continue
                changed = loader.switch_on(manifest)
                self.stdout.write(f"{manifest.name} is switched on. Words loaded: {changed:,}.")
        except EditRefused as refusal:
            raise CommandError(refusal) from None
