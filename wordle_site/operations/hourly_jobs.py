"""Chores that a running server does by itself, so that an operator needs no cron job."""

import logging
import threading
import time

from django.contrib.sessions.backends.db import SessionStore
from django.db import connections

from game.moderation import cleanup
from puzzles.meanings import importer
from wordle_site.operations import backups, database, locks, wordnet_import

logger = logging.getLogger(__name__)

FIRST_AFTER = 2
EVERY = 3600


def start() -> None:
    """Call in every worker. One does the chores, and another takes over if it dies."""
    threading.Thread(target=_keep_up, name="upkeep", daemon=True).start()


def _keep_up() -> None:
    with locks.UPKEEP.wait():
        time.sleep(FIRST_AFTER)  # The first visitors come first.
        while True:
            do_chores()
            connections.close_all()
            time.sleep(EVERY)


def do_chores() -> None:
    # Erasing comes first, so that the day's backup does not prolong what is overdue.
    for chore in (_purge, _back_up, _import_wordnet):
        try:
            chore()
        except Exception:
            logger.exception("A chore failed. It will be tried again within the hour.")


def _purge() -> None:
    SessionStore.clear_expired()
    if any(purged := cleanup.purge()):
        logger.info("Erased what was overdue: %s.", purged)


def _back_up() -> None:
    if database.sqlite_file() and (made := backups.back_up_daily()):
        logger.info("Backed up to %s.", made)


def _import_wordnet() -> None:
    if importer.is_due():
        connections.close_all()  # A pool may have only two.
        wordnet_import.run_and_wait()
