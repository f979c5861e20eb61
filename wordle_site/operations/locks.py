"""The locks that keep servers and commands out of each other's way."""

import functools
from contextlib import AbstractContextManager
from typing import IO

from django.conf import settings
from django.core.management import CommandError

from puzzles.db.locks import DatabaseLock, FolderLock, SharedFolderLock

SETUP = DatabaseLock("setup", key=b"HUNC")
WORDNET = DatabaseLock("wordnet", key=b"HUNCWORD")
STATIC_FILES = FolderLock("static")
HOURLY_JOBS = FolderLock("upkeep")
_IN_USE = SharedFolderLock("in-use")


@functools.cache
def mark_in_use() -> IO[str]:
    """Mark the data folder as in use until this process, and all that it forks, have ended."""
    return _IN_USE.share()


def refuse_if_in_use() -> AbstractContextManager[None]:
    """Lock the data folder exclusively. Servers and commands that start meanwhile will wait."""
    return _IN_USE.take_or_refuse(
        CommandError(
            f"A server or command is running on {settings.DATA_DIR}. Stop it first. "
            "Nothing was changed."
        )
    )
