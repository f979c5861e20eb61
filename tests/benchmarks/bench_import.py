"""Imports and long lists on a real server. docs/performance.md gives the method."""

import random
import shutil
import string
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from tests.benchmarks.importing.editor import Editor, make_admin
from tests.benchmarks.importing.watchers import guesser, memory_gauge, sampled
from tests.benchmarks.serving.results import show
from tests.benchmarks.serving.server import Server, set_up

SMALL, LARGE, LIMIT = 25_000, 250_000, 500_000
ROUNDS = 3
IMPORT = "puzzles/wordchange/add/"
LIST = "puzzles/allowedguess/?language=xx"
LANGUAGE = {
    "name": "Made up",
    "code": "xx",
    "letters": string.ascii_lowercase,
    "keyboard": "qwertyuiop asdfghjkl zxcvbnm",
    "daily_length": 5,
}


class Run(NamedTuple):
    seconds: float
    megabytes: float


def made_up_words(count):
    """Unsorted, which is the harder case for the indexes."""
    chance, words = random.Random(count), {}
    while len(words) < count:
        words["".join(chance.choices(string.ascii_lowercase, k=chance.randint(5, 12)))] = None
    return list(words)


def row(measure, figure, unit, limit, detail=""):
    verdict = "met" if figure <= limit else "MISSED"
    show(measure, f"{figure:,.1f} {unit}", f"≤ {limit} {unit}", verdict, detail)


def compare(measure, figure, reference, unit, limit):
    row(measure, figure / reference, "×", limit, f"{figure:,.2f} against {reference:,.2f} {unit}")


def preview(editor, count, definition=""):
    paste = "".join(f"{word}{definition}\r\n" for word in made_up_words(count))
    return editor.open(
        IMPORT, f"{count:,} words are ready", language="xx", target="guesses", paste=paste
    )


def run_import(server, editor, count):
    gauge = memory_gauge(server)
    with sampled(gauge, 0.05) as memory, sampled(guesser(server), 0.1) as waits:
        seconds = preview(editor, count)
        seconds += editor.open(editor.path, f"{count:,} words changed", add="on")
    return Run(seconds, max(memory) - memory[0]), waits


def warm_up(server):
    """So that an import is not charged for a worker's first requests. Gives the guesses' times."""
    with sampled(guesser(server), 0.1) as waits:
        time.sleep(2)
    return waits


def growth(new_server):
    """The sizes alternate, since a small import is over in a second and machines drift."""
    runs = {SMALL: [], LARGE: []}
    for number in range(ROUNDS):
        for count, done in runs.items():
            with new_server(f"round-{number}-of-{count}") as server:
                editor = Editor(server)
                warm_up(server)
                done.append(run_import(server, editor, count)[0])
    small, large = (Run(*map(median, zip(*done, strict=True))) for done in runs.values())
    compare("Import, 10 × the words: time", large.seconds, small.seconds, "s", 12)
    compare("Import, 10 × the words: memory", large.megabytes, small.megabytes, "MB", 12)


def report_guesses(during, waits, usual):
    detail = f"{len(waits)} guesses, all stored; median {median(waits):.0f} ms, idle {usual:.0f} ms"
    row(f"Guess during {during}, p95", quantiles(waits, n=20)[-1], "ms", 500, detail)
    row(f"Guess during {during}, slowest", max(waits), "ms", 2000)


def list_pages(editor):
    def page(path):
        return median(editor.open(path, "result_list") for _ in range(5)) * 1000

    short = page("puzzles/blockedword/")
    for name, query in {
        "first page": "",
        "last page": f"&p={LARGE // 100}",
        "search": "&q=abc",
        "filtered": "&used=no&length=5&origin=added",
        "by last daily": "&o=-4",
    }.items():
        compare(f"Long list, {name}", page(LIST + query), short, "ms", 5)


def select_all(editor):
    fields = {"action": "move_to_blocked", "select_across": 1, "_selected_action": 0, "index": 0}
    move = editor.open(LIST, f"{LARGE:,} words changed", **fields)
    return move, editor.open(editor.last_change(), f"{LARGE:,} words put back", do="undo")


def main():
    with tempfile.TemporaryDirectory(prefix="hunchword-bench-") as temporary:
        original = Path(temporary, "original")
        set_up(original)
        make_admin(original)
        with Server(original) as server:
            Editor(server).open("puzzles/language/add/", "was added", **LANGUAGE)
            server.await_daily_backup()

        def new_server(name):
            return Server(shutil.copytree(original, original.with_name(name)))

        show("Measure", "Figure", "Target", "", "Detail")
        growth(new_server)
        with new_server("large") as server:
            editor = Editor(server)
            idle = warm_up(server)
            large, waits = run_import(server, editor, LARGE)
            report_guesses("import", waits, median(idle))
            list_pages(editor)
            with sampled(guesser(server), 0.1) as waits:
                move, undo = select_all(editor)
            compare("Select all and move, to import", move, large.seconds, "s", 1.5)
            compare("Undo that, to import", undo, large.seconds, "s", 1.5)
            report_guesses("these", waits, median(idle))
        with new_server("limit") as server:
            editor, gauge = Editor(server), memory_gauge(server)
            with sampled(gauge, 0.05) as memory:
                for _ in range(2):
                    preview(editor, LIMIT, "\ta meaning")
            row(
                "Whole server at the limit, peak", max(memory), "MB", 512, f"{memory[0]:.0f} before"
            )


if __name__ == "__main__":
    main()
