"""One bulk change at a time: it bounds memory, and gives "the last change" one meaning."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from puzzles.db.locks import DatabaseLock
from puzzles.editing import EditRefused

BUSY = "Another import or bulk change is under way. Try again in a minute."
_LOCK = DatabaseLock("editing", key=b"wordedit")


@contextmanager
def refuse_if_busy() -> Iterator[None]:
    """Make this the only bulk change on any server, or raise `EditRefused`."""
    with _LOCK.take_or_refuse(EditRefused(BUSY)):
        try:
            yield
        finally:
            gc.collect()  # Or a large list's garbage would still be there during the next one.
