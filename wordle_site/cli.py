"""The `hunchword` command, which is also `manage.py`."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordle_site.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("HUNCHWORD_DEBUG", "on")
    execute_from_command_line(sys.argv)
