"""200 players and a screen race behind one address, on a server with the defaults."""

import argparse
import gzip
import math
import random
import re
import secrets
import shutil
import tempfile
import threading
import time
from bisect import bisect_right
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection, RemoteDisconnected
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles
from types import SimpleNamespace
from urllib.parse import urlencode

from tests.benchmarks.importing.watchers import guesser
from tests.benchmarks.serving.browser import HEADERS, PLAYER_COOKIE
from tests.benchmarks.serving.load import replay
from tests.benchmarks.serving.results import Result, ratio, show
from tests.benchmarks.serving.server import WITH_BASELINE, Server, set_up

PLAYERS = 200
WORDS = ["crane", "otter", "heron", "eagle", "robin"]
MISSES = ["about", "store", "moist", "built"]
# As static/races/following.js does.
POLL_SECONDS = 1
DAILY_GUESS_SECONDS, IDLE_SECONDS = 0.1, 20
AS_SCRIPT = {"X-Requested-With": "fetch"}


class Device:
    """A browser on one kept connection. It counts every status in `statuses`."""

    def __init__(self, server):
        self._connection = HTTPConnection(server.host, timeout=30)
        self._csrf = secrets.token_hex(16)
        cookies = f"{PLAYER_COOKIE}={secrets.token_urlsafe(32)}; csrftoken={self._csrf}"
        self._headers = {"Host": server.host, **HEADERS, "Cookie": cookies}
        self.statuses, self.etag = Counter(), ""

    def ask(self, path, fields=None, headers=None):
        headers, body = self._headers | (headers or {}), None
        if fields is not None:
            body = urlencode({"csrfmiddlewaretoken": self._csrf, **fields})
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        for is_retry in (False, True):
            try:
                self._connection.request("POST" if body else "GET", path, body, headers)
                reply = self._connection.getresponse()
                break
            except (RemoteDisconnected, BrokenPipeError):  # An idle connection was closed.
                self._connection.close()
                if is_retry:
                    raise
        content = reply.read()
        self.statuses[reply.status] += 1
        is_zipped = content and reply.getheader("Content-Encoding") == "gzip"
        return reply, (gzip.decompress(content) if is_zipped else content).decode()

    def poll(self, path):
        """The race's part of the page, or nothing if it is unchanged."""
        reply, html = self.ask(path, headers=AS_SCRIPT | {"If-None-Match": self.etag})
        self.etag = reply.getheader("ETag", "")
        return html

    def unchanged_poll(self, path):
        self.poll(path)
        headers = self._headers | AS_SCRIPT | {"If-None-Match": self.etag}
        lines = [f"GET {path} HTTP/1.1", *(f"{name}: {text}" for name, text in headers.items())]
        return "\r\n".join([*lines, "", ""]).encode()


def attribute(name, html):
    found = re.search(f'{name}="([^"]*)"', html)
    return found[1] if found else ""


class Room:
    def __init__(self, server, words):
        self.words, self.host = words, Device(server)
        made, _ = self.host.ask(
            "/race/new/", {"add": "on", "words": "\n".join(words), "seconds": 300}
        )
        self.screen = made.getheader("Location")
        code = re.search(r"data-join-code>(\w+)", self.host.ask(self.screen)[1])[1]
        self.phones = [Device(server) for _ in range(PLAYERS)]
        for number, phone in enumerate(self.phones):
            joined, _ = phone.ask("/join/", {"code": code, "nickname": f"Pupil {number}"})
        self.link = joined.getheader("Location")
        self.poll = f"{self.link}race/"
        self.is_over = threading.Event()

    def open_next(self):
        self.host.ask(self.screen, {"action": "next"}, AS_SCRIPT)

    def play(self, phone, dice, thinking):
        """For each word: when its board had loaded, and when each guess was sent and answered."""
        loaded, guesses, board, to_play, due = [], [], "", [], math.inf
        next_poll = time.monotonic() + dice.uniform(0, POLL_SECONDS)
        while not self.is_over.wait(max(0, min(next_poll, due) - time.monotonic())):
            if due < next_poll:
                sent, turn = time.monotonic(), len(guesses[-1]) + 1
                reply, _ = phone.ask(board, {"guess": to_play.pop(0), "turn": turn}, AS_SCRIPT)
                if reply.status != 200:
                    self.is_over.set()
                    raise SystemExit(f"MISSED: a guess was answered with {reply.status}.")
                guesses[-1].append((sent, time.monotonic()))
                due = time.monotonic() + thinking * dice.uniform(0.5, 1.5) if to_play else math.inf
                continue
            belongs_at = attribute("data-belongs-at", phone.poll(self.poll))
            next_poll = time.monotonic() + POLL_SECONDS
            if belongs_at.startswith("/p/") and belongs_at != board:
                board, phone.etag = belongs_at, ""
                if "data-board" not in phone.ask(board)[1]:
                    raise SystemExit("An open word showed no board.")
                to_play = [*MISSES[: dice.randint(1, len(MISSES))], self.words[len(loaded)]]
                loaded.append(time.monotonic())
                guesses.append([])
                due = time.monotonic() + thinking * dice.uniform(0.5, 1.5)
        return loaded, guesses

    def watch_round(self):
        """When the word was opened, and each time that the screen showed a number of guesses."""
        opened, sightings = time.monotonic(), []
        self.open_next()
        while not (self.is_over.is_set() or (sightings and sightings[-1][1] == math.inf)):
            if html := self.host.poll(self.screen):
                # Everyone solves the word, so its results mean that every guess has arrived.
                made = attribute("data-guesses-made", html)
                sightings.append((time.monotonic(), int(made) if made else math.inf))
            time.sleep(POLL_SECONDS)
        return opened, sightings


def time_dailies(host, port, stop):
    """In a process of its own, so that it never waits for the players' threads."""
    guess, times = guesser(SimpleNamespace(host=host, port=port)), []
    while not stop.wait(DAILY_GUESS_SECONDS):
        times.append(guess())
    return times


def with_dailies(server, work):
    """What `work` returns, and the milliseconds of the daily's guesses meanwhile."""
    context = get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(1, context) as pool:
        pool.submit(p95, [0, 0]).result()  # The process has now started.
        timing = pool.submit(time_dailies, server.host, server.port, stop := manager.Event())
        try:
            result = work()
        finally:
            stop.set()
        return result, timing.result()


def race(room, thinking):
    with ThreadPoolExecutor(PLAYERS) as pool:
        games = [
            pool.submit(room.play, phone, random.Random(number), thinking)
            for number, phone in enumerate(room.phones)
        ]
        try:
            rounds = []
            for _word in room.words:
                time.sleep(3 * POLL_SECONDS)
                rounds.append(room.watch_round())
        finally:
            room.is_over.set()
        return rounds, [game.result() for game in games]


def delays(rounds, games):
    """Seconds from a word's opening to each board, and from each guess to the screen."""
    to_players, to_screen = [], []
    for index, (opened, sightings) in enumerate(rounds):
        to_players += [loaded[index] - opened for loaded, _ in games]
        guesses = [guess for _, by_word in games for guess in by_word[index]]
        all_sent = sorted(sent for sent, _ in guesses)
        for sent, answered in guesses:
            # The screen shows a total. It has this guess once it has all that may have come first.
            needed = bisect_right(all_sent, answered)
            to_screen.append(next(at for at, made in sightings if made >= needed) - sent)
    return to_players, to_screen


def p95(figures):
    return quantiles(figures, n=20)[-1]


def within_two_seconds(measure, seconds):
    detail = f"of {len(seconds):,}; the slowest {max(seconds):.2f} s"
    return Result(measure, f"{p95(seconds):.2f} s", "≤ 2 s", p95(seconds) <= 2, detail)


def measure_race(server, options):
    room = Room(server, WORDS[: options.words])
    _, idle = with_dailies(server, lambda: time.sleep(min(IDLE_SECONDS, 2 * options.thinking)))
    (rounds, games), busy = with_dailies(server, lambda: race(room, options.thinking))
    to_players, to_screen = delays(rounds, games)
    yield within_two_seconds("Round seen open, p95", to_players)
    yield within_two_seconds("Guess on the screen, p95", to_screen)
    yield ratio("Daily's guesses, p95", [p95(busy)], [p95(idle)], "ms idle", at_most=3)
    statuses = sum((each.statuses for each in room.phones), room.host.statuses)
    faults = sum(n for status, n in statuses.items() if status >= 400) + len(server.complaints())
    yield Result("Refusals and errors", str(faults), "0", not faults, str(dict(statuses)), True)


def measure_polls(server, options):
    """In the middle of a round, when the poll's query has most to count."""
    room = Room(server, WORDS[:1])
    room.open_next()
    board = room.phones[0].ask(room.link)[0].getheader("Location")
    for phone in room.phones:
        phone.ask(board, {"guess": MISSES[0], "turn": 1}, AS_SCRIPT)
    loads = {
        "bare": ([room.host.unchanged_poll("/bare/")], 200),
        "phone": ([phone.unchanged_poll(room.poll) for phone in room.phones], 304),
        "screen": ([room.host.unchanged_poll(room.screen)], 304),
    }
    rates = {name: [] for name in loads}
    for _round in range(options.rounds):
        for name, (requests, status) in loads.items():
            load = replay(server, requests, options.seconds, status=status, repeat=True)
            if load.errors:
                raise SystemExit(f"{load.errors} requests of the {name} load were not {status}.")
            rates[name].append(load.per_second)
    for name in ("phone", "screen"):
        measure = f"Unchanged poll of a {name}, rate"
        yield ratio(measure, rates[name], rates["bare"], "a second", at_least=0.4)


SECTIONS = {"race": measure_race, "polls": measure_polls}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--words", type=int, default=3, choices=range(1, len(WORDS) + 1))
    parser.add_argument("--thinking", type=float, default=10, help="mean seconds to a guess")
    parser.add_argument("--rounds", type=int, default=7, help="of the polls' loads (default: 7)")
    parser.add_argument("--seconds", type=float, default=3, help="of each load (default: 3)")
    options = parser.parse_args()
    if "polls" in options.only and not shutil.which("wrk"):
        parser.error("the polls need wrk (on Debian: apt install wrk)")
    is_faulty = False
    with ExitStack() as stack:
        temporary = stack.enter_context(tempfile.TemporaryDirectory(prefix="hunchword-bench-"))
        folder = Path(temporary, "site")
        set_up(folder)
        server = stack.enter_context(Server(folder, WITH_BASELINE, limit_scale=1))
        server.await_daily_backup()
        show("Measure", "Figure", "Target", "", "")
        for section in dict.fromkeys(options.only):
            for row in SECTIONS[section](server, options):
                verdict = "met" if row.is_met else "MISSED"
                show(row.measure, row.figure, row.target, verdict, row.detail)
                is_faulty |= row.is_vital and not row.is_met
    if is_faulty:
        raise SystemExit("Requests were refused or failed, so these figures do not count.")


if __name__ == "__main__":
    main()
