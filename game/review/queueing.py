"""Each worker's queue for reviews. One review is made at a time, and a few more may wait."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

from game.review.findings import Findings

T = TypeVar("T")

# At most this many of a worker's 16 threads may wait for a review, so that the rest stay free for
# boards and guesses.
MAX_QUEUED = 8
MAX_WAIT_SECONDS = 10

_queue_slots = threading.BoundedSemaphore(MAX_QUEUED)
_running = threading.Lock()
_solver_thread = ThreadPoolExecutor(1, "solver")


class Busy(Exception):
    """The queue is full, or the wait was too long. The job did not start."""


def run(job: Callable[[], Findings], before_waiting: Callable[[], None]) -> Findings:
    """Queue a job and return its result. `before_waiting` may raise an error to cancel the job."""
    if not _queue_slots.acquire(blocking=False):
        raise Busy
    try:
        before_waiting()
        return _run_under_lock(job)
    finally:
        _queue_slots.release()


def compute(calculation: Callable[[], T]) -> T:
    """Run a calculation, which must not use the database, on a single dedicated thread.

    The memory allocator keeps freed memory for each thread, so solving on every request thread
    would use many times as much memory.
    """
    return _solver_thread.submit(calculation).result()


def _run_under_lock(job: Callable[[], Findings]) -> Findings:
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        # Waiting threads must not hold the pooled connections that guesses need.
        connection.close()
    if not _running.acquire(timeout=MAX_WAIT_SECONDS):
        raise Busy
    try:
        return job()
    finally:
        _running.release()
