"""SQLite has one writer, so long jobs write in short batches and let guesses through."""

import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

BATCH_SIZE = 2000
# A writer that finds the database locked sleeps and retries, so it needs a pause between batches in
# which to get the lock.
PAUSE_RATIO = 0.5


def batches(items: Iterable[T], size: int = BATCH_SIZE) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def paced_batches(items: Iterable[T], size: int = BATCH_SIZE) -> Iterator[list[T]]:
    pause = 0.0
    for batch in batches(items, size):
        time.sleep(pause)
        started = time.monotonic()
        yield batch
        pause = (time.monotonic() - started) * PAUSE_RATIO
