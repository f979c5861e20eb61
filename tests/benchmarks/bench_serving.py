"""Measure a real server against its targets. docs/performance.md gives the method."""

import argparse
import shutil
import tempfile
from pathlib import Path

from tests.benchmarks.serving import growth, locales, start, throughput
from tests.benchmarks.serving.results import show
from tests.benchmarks.serving.server import Server, set_up

SECTIONS = {
    "throughput": throughput.measure,
    "locales": locales.measure,
    "growth": growth.measure,
    "start": start.measure,
}


def read_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--rounds", type=int, default=7, help="of each section (default: 7)")
    parser.add_argument("--seconds", type=float, default=3, help="of each load (default: 3)")
    options = parser.parse_args()
    if not (1 <= options.rounds <= 100 and 0.1 <= options.seconds <= 60):
        parser.error("--rounds takes 1 to 100, and --seconds 0.1 to 60")
    if {"throughput", "locales"} & set(options.only) and not shutil.which("wrk"):
        parser.error("throughput and locales need wrk (on Debian: apt install wrk)")
    return options


def main():
    options = read_options()
    is_faulty = False
    with tempfile.TemporaryDirectory(prefix="hunchword-bench-") as temporary:
        # A first start draws the daily. Each section gets a copy.
        original = Path(temporary, "original")
        set_up(original)
        with Server(original) as server:
            server.await_daily_backup()

        def new_site(name):
            return shutil.copytree(original, original.with_name(name))

        show("Measure", "Figure", "Target", "", "Medians")
        for section in dict.fromkeys(options.only):
            for row in SECTIONS[section](new_site, options):
                verdict = row.target and ("met" if row.is_met else "MISSED")
                show(row.measure, row.figure, row.target, verdict, row.detail)
                is_faulty |= row.is_vital and not row.is_met
    if is_faulty:
        raise SystemExit("Requests failed or guesses went astray, so these rates do not count.")


if __name__ == "__main__":
    main()
