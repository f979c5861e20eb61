from typing import Any

from django.core.management.base import BaseCommand

from wordle_site.operations import startup


class Command(BaseCommand):
    help = "Set the site up, or bring it up to date, without serving it. `serve` does this too."

    def handle(self, *args: Any, **options: Any) -> None:
        startup.prepare_data(self.stdout.write)
        startup.import_meanings(self.stdout.write)
        startup.collect_static_if_changed(self.stdout.write)
        self.stdout.write("The site is up to date.")
