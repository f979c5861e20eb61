from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand
from django.core.wsgi import get_wsgi_application
from django.db import connections
from gunicorn.app.base import BaseApplication

from wordle_site import startup


class Server(BaseApplication):
    def __init__(self, **options: Any) -> None:
        self.options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return get_wsgi_application()


class Command(BaseCommand):
    help = "Set the site up, or bring it up to date, and serve it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bind", default="127.0.0.1:8000", metavar="HOST:PORT")
        parser.add_argument("--workers", type=int, default=2, metavar="N")

    def handle(self, *args: Any, bind: str, workers: int, **options: Any) -> None:
        startup.prepare_data(self.stdout.write)
        startup.collect_static(self.stdout.write)
        connections.close_all()
        self.stdout.write(f"Play {settings.SITE_NAME} at http://{bind}/")
        self.stdout.write(
            f"The word changes at midnight, {settings.TIME_ZONE}. "
            "For another zone, set HUNCHWORD_TIME_ZONE (such as Europe/London)."
        )
        self.stdout.flush()
        Server(
            bind=bind,
            workers=workers,
            # Browsers hold idle connections, each of which would occupy a sync worker.
            worker_class="gthread",
            threads=16,
            preload_app=True,
            control_socket_disable=True,
        ).run()
