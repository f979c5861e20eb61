from contextlib import suppress
from typing import Any

from puzzles.db.batches import batches
from puzzles.editing.words import export_lines
from puzzles.management.base import WordListCommand


class Command(WordListCommand):
    help = "Write a word list to standard output, in UTF-8."

    def handle(self, *args: Any, **options: Any) -> None:
        lines = export_lines(self.find_edition(options["language"]), options["list"])
        with suppress(BrokenPipeError):  # A command such as `head` may close the pipe early.
            for batch in batches(lines):
                self.stdout.write("".join(batch), ending="")
