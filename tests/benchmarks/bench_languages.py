"""Switching a language on, on a real server. docs/performance.md gives the method."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from puzzles.shipped.manifest import shipped_codes
from tests.benchmarks.bench_import import compare, report_guesses, warm_up
from tests.benchmarks.importing.editor import Editor, make_admin
from tests.benchmarks.importing.watchers import guesser, sampled
from tests.benchmarks.serving.results import show
from tests.benchmarks.serving.server import MANAGE, OWN_SETTINGS, Server, environment, set_up

TIMED_LOAD = """
import time
from puzzles.shipped import loader
from wordle_site.operations import startup
startup.migrate(lambda text: None)
began = time.perf_counter()
loader.prepare(["en"], lambda text: None)
print(time.perf_counter() - began)
"""


def switch_on(server, editor, code):
    """The seconds from the click to the last page, and the times of the guesses meanwhile."""
    page, began = f"puzzles/language/shipped/{code}/", time.perf_counter()
    with sampled(guesser(server), 0.1) as waits:
        editor.open(page, "switched on", join="yes")
        while "<progress" in editor.html:
            time.sleep(0.5)
            editor.open(page, "switched on")
    return time.perf_counter() - began, waits


def load_english(folder):
    """By a new site's first start: no pauses, and nobody playing."""
    command = [*MANAGE, "shell", "--verbosity=0", "-c", TIMED_LOAD]
    variables = environment(folder, OWN_SETTINGS)
    return float(subprocess.check_output(command, env=variables))


def main():
    with tempfile.TemporaryDirectory(prefix="hunchword-bench-") as temporary:
        folder = Path(temporary, "site")
        english = load_english(folder)
        set_up(folder)
        make_admin(folder)
        show("Measure", "Figure", "Target", "", "Detail")
        with Server(folder) as server:
            editor, all_waits = Editor(server), []
            server.await_daily_backup()
            idle = warm_up(server)
            for code in sys.argv[1:] or sorted(set(shipped_codes()) - {"en"}):
                seconds, waits = switch_on(server, editor, code)
                compare(f"Switching {code} on, to loading English", seconds, english, "s", 2)
                all_waits += waits
            report_guesses("these", all_waits, median(idle))


if __name__ == "__main__":
    main()
