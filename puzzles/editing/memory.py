import ctypes
import gc
import threading
from contextlib import suppress

SHORTLY_SECONDS = 1


def give_back() -> None:
    """Return what a large list took to the system, or each worker would keep its own peak."""
    # Also empties Python's free lists, whose scattered objects pin whole arenas.
    gc.collect()
    with suppress(AttributeError, OSError):  # Only glibc has this, and only it needs it.
        ctypes.CDLL(None).malloc_trim(0)


def give_back_shortly() -> None:
    """For a large request, whose own copies of the list are freed only once it has ended."""
    timer = threading.Timer(SHORTLY_SECONDS, give_back)
    timer.daemon = True
    timer.start()
