"""SIGKILL under load loses no guess that was acknowledged."""

import os
import signal
import threading
from contextlib import contextmanager, suppress
from http.client import HTTPException

from tests.system.site import MISSES
from tests.system.support import eventually


@contextmanager
def players_guessing(server):
    """Yields a growing list with the browser of each acknowledged guess."""
    acknowledged, stopping = [], threading.Event()

    def play():
        while not stopping.wait(0.01):
            with suppress(OSError, HTTPException, TypeError):  # Cut off, perhaps in mid-page.
                player = server.browser().open_board()
                for turn, word in enumerate(MISSES, 1):
                    if player.guess(word, turn).status != 303:
                        break
                    acknowledged.append(player)

    threads = [threading.Thread(target=play) for _ in range(8)]
    for thread in threads:
        thread.start()
    try:
        yield acknowledged
    finally:
        stopping.set()
        for thread in threads:
            thread.join()


def wait_for_more(acknowledged):
    target = len(acknowledged) + 60
    eventually(lambda: len(acknowledged) >= target, "more guesses")


def assert_nothing_lost(site, server, acknowledged):
    for player in set(acknowledged):
        player.port = server.port
        # One more may have been stored just before the kill, and never acknowledged.
        assert len(player.rows()) - acknowledged.count(player) in (0, 1)
    for guesses, count in site.sql("SELECT guesses, guess_count FROM game_play"):
        assert guesses.split() == MISSES[:count]
    if "DATABASE_URL" not in site.environment:
        assert site.sql("PRAGMA integrity_check") == [("ok",)]
        assert site.sql("PRAGMA foreign_key_check") == []


def test_killing_workers_and_then_the_whole_server_loses_nothing(new_site, on_either):
    site = new_site(HUNCHWORD_LIMIT_SCALE="1000", **on_either)
    server = site.serve()
    eventually(lambda: len(server.workers()) == 2)
    with players_guessing(server) as acknowledged:
        for worker in (originals := server.workers()):
            wait_for_more(acknowledged)
            os.kill(worker, signal.SIGKILL)
        eventually(lambda: len(set(server.workers()) - set(originals)) == 2, "new workers")
        wait_for_more(acknowledged)
        server.kill()
    assert_nothing_lost(site, site.serve(), acknowledged)


def test_a_clean_stop_under_load_loses_nothing(new_site):
    site = new_site(HUNCHWORD_LIMIT_SCALE="1000")
    server = site.serve()
    with players_guessing(server) as acknowledged:
        wait_for_more(acknowledged)
        assert server.stop() == 0
    assert "Traceback" not in server.log
    assert_nothing_lost(site, site.serve(), acknowledged)
