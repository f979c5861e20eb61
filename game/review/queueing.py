"""A worker's queue for reviews: one is made at a time, and a few more may wait."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

from game.review.findings import Findings

T = TypeVar("T")

# Of a worker's 16 threads, this many may be in the queue. The rest serve players.
MAX_QUEUED = 8
MAX_WAIT_SECONDS = 10

_places = threading.BoundedSemaphore(MAX_QUEUED)
_turn = threading.Lock()
_solver_thread = ThreadPoolExecutor(1, "solver")


class Busy(Exception):
    """The job was not begun. Ask again shortly."""


def run(job: Callable[[], Findings], once_admitted: Callable[[], None]) -> Findings:
    """Do the job in its turn. `once_admitted` may still refuse."""
    if not _places.acquire(blocking=False):
        raise Busy
    try:
        once_admitted()
        return _in_turn(job)
    finally:
        _places.release()


def compute(calculation: Callable[[], T]) -> T:
    """Run a calculation, which must not use the database, on the solver's one thread.

    The allocator keeps freed memory for each thread, so solving on all 16 would multiply it.
    """
    return _solver_thread.submit(calculation).result()


def _in_turn(job: Callable[[], Findings]) -> Findings:
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()  # Or the waiting threads would leave none in the pool for guesses.
    if not _turn.acquire(timeout=MAX_WAIT_SECONDS):
        raise Busy
    try:
        return job()
    finally:
        _turn.release()
