import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.text import Truncator

from puzzles.editing import EditRefused, calendar_effects, changes, previews, supply
from puzzles.editing.changes import refuse_if_busy
from puzzles.editing.summary import SHOWN, Summary
from puzzles.management.lists import WordListCommand
from puzzles.wordfiles import UnreadableList
from puzzles.wordfiles.options import CHOICES, MAX_BYTES, OPTIONS


class Command(WordListCommand):
    help = "Add the words in a text file, a CSV file or a workbook to a list."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the list, or - for standard input")
        super().add_arguments(parser)
        parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")
        parser.add_argument(
            "--skip-rows", type=int, metavar="N", help="rows above the words (0: no header)"
        )
        parser.add_argument("--column", help="the words' column, by number or name (0: every cell)")
        parser.add_argument(
            "--definition-column",
            dest="note_column",
            metavar="COLUMN",
            help="the definitions' column, by number or name (0: none)",
        )
        parser.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
        for name, meaning in {
            "separator": "what stands between words, or between a word and its definition",
            "captions": "what to do with a caption in a numbered list, or a last row of totals",
            "code_page": "for a file that is not Unicode (default: the language's)",
        }.items():
            parser.add_argument(_flag(name), choices=CHOICES[name], help=meaning)

    def handle(self, *args: Any, file: str, dry_run: bool, **options: Any) -> None:
        language, target = self.find_language(options["language"]), options["list"]
        overrides = {name: options[name] for name in OPTIONS if options[name] is not None}
        source = _read(file)
        try:
            with refuse_if_busy():
                if dry_run:
                    shown = sys.maxsize if options["verbosity"] > 1 else SHOWN
                    summary, _ = previews.check_import(source, language, target, overrides, shown)
                    self._report(summary, options["verbosity"])
                    self.stdout.write("This was a dry run: nothing was changed.")
                    _fail_if_all_refused(summary)
                    return
                origin = "standard input" if file == "-" else Path(file).name
                change = previews.preview_import(
                    source, language, target, overrides, origin=origin, author="Command line"
                )
                summary = Summary(**change.summary)
                self._report(summary, options["verbosity"])
                watch = calendar_effects.Watch()
                changes.apply(change)
        except (UnreadableList, EditRefused) as error:
            raise CommandError(error) from None
        _fail_if_all_refused(summary)
        done = "Imported. The admin can undo it, under Imports and moves."
        self.stdout.write(done if change.changed else "There was nothing to change.")
        for warning in [*(notice.text for notice in watch.notices()), *supply.warnings()]:
            self.stdout.write(warning, self.style.WARNING)

    def _report(self, summary: Summary, verbosity: int) -> None:
        for remark in summary.remarks:
            self.stdout.write(remark)
        for doubt in summary.doubts:
            self.stdout.write(f"In doubt: {doubt['sentence']}", self.style.WARNING)
            if len(lines := doubt["lines"]) > 1:
                self.stdout.write(f"  Lines: {Truncator(', '.join(map(str, lines))).words(20)}")
            for name, value in doubt["options"].items():
                self.stdout.write(f"  {doubt['other']}: {_flag(name)} {value}")
        if not summary.groups:
            self.stdout.write("There are no words in this list.")
        for group in summary.groups:
            self.stdout.write(f"{group.heading}: {group.total:,}")
            if group.name == "refused" or verbosity > 1:
                for line, text, detail in group.examples:
                    self.stdout.write(f"  line {line}: {text}" + (f" – {detail}" if detail else ""))
                if group.others:
                    self.stdout.write(
                        f"  and {group.others:,} more (--dry-run -v 2 lists them all)"
                    )
        self.stdout.flush()


def _flag(option: str) -> str:
    return "--" + option.replace("note", "definition").replace("_", "-")


def _fail_if_all_refused(summary: Summary) -> None:
    if set(summary.counts) == {"refused"}:
        raise CommandError("Every line was refused, so there is nothing to import.")


def _read(file: str) -> bytes:
    """One byte past the limit is enough for the reader to refuse a file of any size."""
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
