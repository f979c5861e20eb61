import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError

from puzzles.editing import EditRefused, calendar, calendar_effects, changes, previews, supply
from puzzles.editing.changes import refuse_if_busy
from puzzles.editing.summary import SHOWN, Summary
from puzzles.management.base import WordListCommand
from puzzles.wordfiles.forms import CHOICES, OPTION_NAMES, OptionsForm
from puzzles.wordfiles.reading import MAX_BYTES

AUTHOR = "Command line"


class Command(WordListCommand):
    help = "Add the words in a text file, a CSV file, a workbook or a Word document to a list."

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
        parser.add_argument(
            "--set-days", action="store_true", help="put a dated list's answers in the calendar"
        )
        parser.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
        for name, meaning in {
            "separator": "what stands between words, or between a word and its definition",
            "captions": "what to do with a caption in a numbered list, or a last row of totals",
            "code_page": "for a file that is not Unicode (default: the language's)",
            "date_order": "whether 03/04 is 3 April or 4 March",
        }.items():
            parser.add_argument(_flag(name), choices=CHOICES[name], help=meaning)

    def handle(self, *args: Any, file: str, dry_run: bool, set_days: bool, **options: Any) -> None:
        edition, target = self.find_edition(options["language"]), options["list"]
        form = OptionsForm({name: options[name] for name in OPTION_NAMES})
        for name, errors in form.errors.items():
            raise CommandError(f"{_flag(name)}: {errors[0]}")
        source, verbosity = _read(file), options["verbosity"]
        try:
            with refuse_if_busy():
                summary, rows = previews.check_import(
                    source,
                    edition,
                    target,
                    form.chosen_options,
                    uses_dates=bool(edition.series) or set_days,
                    shown=sys.maxsize if dry_run and verbosity > 1 else SHOWN,
                )
                self._report(summary, verbosity)
                _fail_unless_clear(summary, set_days)
                if dry_run:
                    self.stdout.write("This was a dry run: nothing was changed.")
                    return
                origin = "standard input" if file == "-" else Path(file).name
                change = previews.store_import(
                    source, edition, target, summary, rows, origin=origin, author=AUTHOR
                )
                del rows  # The rows are stored now, and a long list's take much memory.
                watch = calendar_effects.RedrawWatcher()
                changes.apply(change)
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        except EditRefused as error:
            raise CommandError(error) from None
        done = "Imported. The admin can undo it, under Imports and moves."
        self.stdout.write(
            done
            if change.changed
            else "No list was changed."
            if set_days
            else "There was nothing to change."
        )
        warnings = [notice.text for notice in watch.notices()]
        if set_days:
            puzzles, refusals = calendar.set_days(edition, summary.days, AUTHOR)
            self.stdout.write(f"Days set in the calendar: {len(puzzles)}")
            warnings += refusals
        elif summary.days:
            self.stdout.write("This list has dates to come. To set those days, add --set-days.")
        for warning in [*warnings, *supply.warnings()]:
            self.stdout.write(warning, self.style.WARNING)

    def _report(self, summary: Summary, verbosity: int) -> None:
        for remark in summary.remarks:
            self.stdout.write(remark)
        for column in summary.table["columns"]:
            name = f"column {column['number']} (“{column['heading'] or column['examples'][0]}”)"
            if column["holds_words"]:
                self.stdout.write(f"Read the words from {name}.")
            elif column["holds_hints"]:
                self.stdout.write(f"Read the definitions, which players see, from {name}.")
            else:
                self.stdout.write(f"Read no words or definitions from {name}.")
        if not summary.groups:
            self.stdout.write("There are no words in this list.")
        for group in summary.groups:
            self.stdout.write(f"{group.heading}: {group.total:,}")
            if group.name in ("refused", "left_out") or verbosity > 1:
                for line, text, detail in group.examples:
                    self.stdout.write(f"  line {line}: {text}" + (f" – {detail}" if detail else ""))
                if group.others:
                    self.stdout.write(
                        f"  and {group.others:,} more (--dry-run -v 2 lists them all)"
                    )
        self.stdout.flush()


def _flag(option: str) -> str:
    return "--" + option.replace("note", "definition").replace("_", "-")


def _fail_unless_clear(summary: Summary, set_days: bool) -> None:
    if questions := summary.table["questions"]:
        lines = ["This list can be read in more than one way, so nothing was changed."]
        for question in questions:
            lines.append(question["text"])
            for label, query in question["answers"]:
                flags = " ".join(f"{_flag(name)} {value}" for name, value in parse_qsl(query))
                lines.append(f"  {label}: {flags}")
        raise CommandError("\n".join(lines))
    if set(summary.counts) == {"refused"}:
        raise CommandError("Every line was refused, so there is nothing to import.")
    if set_days and not summary.days:
        raise CommandError("--set-days needs a list of answers with dates that are still to come.")


def _read(file: str) -> bytes:
    """Read at most one byte past the limit, which is enough for the reader to refuse a file."""
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
