from typing import Any

from django.contrib.staticfiles.management.commands import runserver

from wordle_site.operations import startup


class Command(runserver.Command):
    help = "Set the site up and start Django's development server, with debug on."

    def handle(self, *args: Any, **options: Any) -> None:
        startup.prepare_data(self.stdout.write)
        super().handle(*args, **options)
