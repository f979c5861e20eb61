"""A real server: a class that opens its reviews together, and a daily that very many finish."""

import sqlite3
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.serving.population import insert_plays
from tests.benchmarks.serving.server import Server
from tests.system.client import Browser
from tests.system.site import MISSES
from tests.system.support import at_once

PUPILS = 35
FEW_PLAYS, MANY_PLAYS = 20_000, 200_000
ROUNDS = 60
MAX_MILLISECONDS = 100


@contextmanager
def new_site():
    with tempfile.TemporaryDirectory(prefix="hunchword-bench-") as temporary:
        folder = Path(temporary) / "data"
        with Server(folder) as server:
            server.await_daily_backup()
            with closing(sqlite3.connect(folder / "hunchword.sqlite3", timeout=30)) as database:
                yield server, database
            if complaints := server.complaints():
                raise SystemExit("\n".join(complaints))


def a_class_at_once():
    with new_site() as (server, database):
        words = database.execute(
            """SELECT text FROM puzzles_word WHERE list = 'answers' AND length = 5
            AND text NOT IN (SELECT answer FROM puzzles_puzzle) ORDER BY text"""
        )
        misses = [text for (text,) in words]
        for number, name in enumerate(["first", "second"]):
            # Every pupil plays a different game.
            games = [misses[number * PUPILS + pupil :: 700] for pupil in range(PUPILS)]
            pupils = [_winner(server, database, game) for game in games]
            with _guess_times(server) as idle:
                time.sleep(2)
            with _guess_times(server) as busy:
                seconds, refreshes = zip(*at_once(_open_review, pupils), strict=True)
            detail = f"{sum(map(bool, refreshes))} saw the waiting page"
            yield f"{PUPILS} reviews, {name} class", f"{max(seconds):.1f} s", "", True, detail
            p95 = [quantiles(times, n=20)[-1] * 1000 for times in (busy, idle)]
            detail = f"{len(busy)} guesses, none refused; p95 {p95[0]:.0f} against {p95[1]:.0f} ms"
            slowing = median(busy) / median(idle)
            yield "A guess meanwhile ÷ idle", f"{slowing:.1f} ×", "", True, detail


def many_plays():
    with new_site() as few, new_site() as many:
        readers = []
        for (server, database), plays in [(few, FEW_PLAYS), (many, MANY_PLAYS)]:
            reader = _winner(server, database, MISSES[:2])
            _add_finished_plays(database, plays - 1)
            _open_review(reader)
            if f"Of the {plays - 1:,} others" not in reader.get(_review_path(reader)).text:
                raise SystemExit(f"The review did not count {plays:,} plays.")
            readers.append(reader)
        rounds = [[_open_review(reader)[0] for reader in readers] for _ in range(ROUNDS)]
    quick, slow = (median(times) * 1000 for times in zip(*rounds, strict=True))
    measure, target = f"Review, {MANY_PLAYS:,} plays", f"≤ {MAX_MILLISECONDS} ms"
    detail = f"{quick:.1f} ms with {FEW_PLAYS:,}"
    yield measure, f"{slow:.1f} ms", target, slow <= MAX_MILLISECONDS, detail


def _winner(server, database, misses):
    player = Browser(server.port).open_board()
    ((answer,),) = database.execute("SELECT answer FROM puzzles_puzzle").fetchall()
    for turn, word in enumerate([*misses, answer], start=1):
        _expect(303, player.guess(word, turn))
    return player


def _review_path(player):
    return f"{player.board_path}review/"


def _open_review(player):
    """The seconds until it is shown, and how often the waiting page had to refresh."""
    began, refreshes = time.perf_counter(), 0
    while (page := player.get(_review_path(player))).status == 202:
        time.sleep(int(page.headers["Refresh"]))
        refreshes += 1
    _expect(200, page)
    return time.perf_counter() - began, refreshes


@contextmanager
def _guess_times(server):
    times, done = [], threading.Event()

    def play():
        while not done.is_set():
            player = Browser(server.port).open_board()
            for turn, word in enumerate(MISSES, start=1):
                began = time.perf_counter()
                _expect(303, player.guess(word, turn))
                times.append(time.perf_counter() - began)
                done.wait(0.02)

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(play)
        try:
            yield times
        finally:
            done.set()
        playing.result()


def _add_finished_plays(database, plays):
    with database:
        database.execute(
            """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
            INSERT INTO game_player (created_at) SELECT datetime() FROM n""",
            [plays],
        )
        wins = """SELECT player.id, puzzle.id, '', 2 + player.id % 5, 'won', 1,
            datetime(), datetime(), 0, 0 FROM game_player player, puzzles_puzzle puzzle
            WHERE player.id NOT IN (SELECT player_id FROM game_device)"""
        database.execute(insert_plays(database, wins))
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _expect(status, response):
    if response.status != status:
        raise SystemExit(f"A request answered {response.status}, not {status}.")
