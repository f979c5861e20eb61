"""Imports WordNet while a server runs.

The import has a process of its own, so that it takes neither time nor memory from a worker.
"""

import logging
import os
import subprocess
import sys
import threading

import django

logger = logging.getLogger("wordle_site.operations.wordnet_import")


def run_and_wait() -> None:
    # The child must find the same code as this process, whatever the working folder holds.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", __name__]
    # The child has its own process group, so Ctrl+C does not reach it. It exits when this process
    # closes its standard input.
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, env=environment, process_group=0
    ) as importer:
        if importer.wait():
            logger.error("WordNet's import stopped short. It will be tried again within the hour.")


def _end_with_the_worker() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _main() -> None:
    threading.Thread(target=_end_with_the_worker, daemon=True).start()
    django.setup()
    from wordle_site.operations import database, locks, startup

    locks.mark_in_use()
    try:
        startup.import_meanings(logger.info)
    except Exception:
        logger.exception("WordNet could not be imported.")
        sys.exit(1)
    finally:
        database.disconnect()


if __name__ == "__main__":
    _main()
