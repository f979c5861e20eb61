"""The `hunchword` command, which is also `manage.py`."""

import os
import sys
from functools import partial
from typing import NoReturn

import django
from django.conf import settings
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import Error

from wordle_site.environment import BadSetting, require_writable
from wordle_site.operations import database

# Their commands need tables and words, even in a data folder that was never served.
APPS_WITH_DATA = ("game", "puzzles", "django.contrib.auth")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    command = sys.argv[1] if sys.argv[1:] else "help"
    if command in ("--version", "version"):
        from importlib.metadata import version

        print(version("hunchword"))
        return
    if command == "runserver":
        os.environ.setdefault("HUNCHWORD_DEBUG", "on")
    try:
        # A backup only reads the data folder, and is most needed when its disk is failing.
        if command != "backup":
            require_writable("HUNCHWORD_DATA_DIR", settings.DATA_DIR)
        django.setup()
    except BadSetting as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Could not start: {database.describe(error)}")
    try:
        if get_commands().get(command) in APPS_WITH_DATA and not {"-h", "--help"} & {*sys.argv}:
            from wordle_site.operations.startup import prepare_data

            # Standard output may be an export.
            prepare_data(partial(print, file=sys.stderr), may_upgrade=False)
        execute_from_command_line(sys.argv)
        print(end="", flush=True)  # A short export meets a full disk only now.
    except CommandError as error:
        sys.exit(f"CommandError: {error}")
    except Error as error:
        if not database.is_outage(error):
            raise
        _stop(f"Cannot use the database: {database.describe(error)}")
    except OSError as error:
        _stop(f"Could not finish {command}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        database.disconnect()


def _stop(reason: str) -> NoReturn:
    try:
        print(end="", flush=True)
    except OSError:  # Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(reason)
