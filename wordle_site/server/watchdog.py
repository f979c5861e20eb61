"""Frees a worker's threads from a PostgreSQL that has frozen.

A frozen server enforces none of its time limits, and its machine still acknowledges what it is
sent, so a query would wait for ever. A limit on every query would also end a long import. So when
a query is slow, this asks whether the server answers at all, and gives up only if it does not.
"""

import logging
import socket
import threading
import time
from collections import Counter
from contextlib import suppress
from typing import Any, Self
from weakref import WeakSet

import psycopg
from django.db import connection

from wordle_site.operations import database

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 0.5
# A connection is slow once it has been waiting at this many checks in a row.
SLOW_AFTER_CHECKS = 3

_watched: WeakSet["WatchedConnection"] = WeakSet()
_watched_lock = threading.Lock()


class WatchedConnection(psycopg.Connection[Any]):
    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        opened = super().connect(*args, **kwargs)
        with _watched_lock:
            _watched.add(opened)
        return opened

    @property
    def is_waiting(self) -> bool:
        return self.info.transaction_status == psycopg.pq.TransactionStatus.ACTIVE

    def is_server_frozen(self) -> bool:
        """Try a new connection to the same server. Even a refusal shows that it is running."""
        backend: Any = connection
        address = {"host": self.info.host, "hostaddr": self.info.hostaddr, "port": self.info.port}
        try:
            psycopg.connect(**backend.get_connection_params() | address).close()
        except psycopg.OperationalError as error:
            return isinstance(error, psycopg.errors.ConnectionTimeout)
        return False

    def hang_up(self) -> None:
        """Make the waiting thread's query fail. Unlike `close`, it is safe from any thread."""
        with socket.socket(fileno=socket.dup(self.fileno())) as duplicate:
            duplicate.shutdown(socket.SHUT_RDWR)


def start() -> None:
    """Start the watchdog. Every worker must call this before it first uses PostgreSQL."""
    connection.settings_dict["OPTIONS"]["pool"]["connection_class"] = WatchedConnection
    threading.Thread(target=_watch, name="watchdog", daemon=True).start()


def _watch() -> None:
    checks: Counter[WatchedConnection] = Counter()
    while True:
        time.sleep(SECONDS_BETWEEN_CHECKS)
        checks = Counter({each: checks[each] + 1 for each in _waiting_connections()})
        slow = [each for each, count in checks.items() if count >= SLOW_AFTER_CHECKS]
        if slow:
            checks.clear()
            with suppress(psycopg.Error):  # The slow connection may have closed meanwhile.
                if slow[0].is_server_frozen():
                    _give_up_waiting()


def _waiting_connections() -> list[WatchedConnection]:
    with _watched_lock:
        return [each for each in _watched if each.is_waiting]


def _give_up_waiting() -> None:
    logger.error("PostgreSQL does not answer, so the queries that wait for it are given up.")
    # Idle connections are dropped first, or each freed thread would take one and wait again.
    database.drop_pooled_connections()
    for each in _waiting_connections():
        with suppress(OSError, psycopg.Error):
            each.hang_up()
