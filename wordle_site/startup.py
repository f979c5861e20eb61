"""What a site does before it answers. Every step is safe to repeat and quick when done."""

import hashlib
from collections.abc import Callable

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.cache import caches
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from puzzles.shipped.loader import load_shipped_words
from wordle_site.counters import SQLiteCounters

Say = Callable[[str], None]


def prepare_data(say: Say) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        say("Setting up the database…")
        call_command("migrate", interactive=False, verbosity=0)
    if changed := load_shipped_words():
        say(f"Loaded {changed:,} shipped words.")
    if isinstance(counters := caches["counters"], SQLiteCounters):
        counters.create()


def collect_static(say: Say) -> None:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            with storage.open(name) as source:
                digest.update(name.encode() + source.read())
    stamp = settings.STATIC_ROOT / ".sources"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        say("Collecting static files…")
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        stamp.write_text(digest.hexdigest())
