"""SIGKILL under load loses no guess that was acknowledged."""

import os
import signal

from tests.system.crowds import players_guessing, wait_for_more
from tests.system.site import MISSES
from tests.system.support import DEADLINE, eventually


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


def test_a_server_starts_again_on_its_port_when_only_its_first_process_was_killed(site):
    first = site.serve()
    player = first.browser().open_board()
    assert player.guess(MISSES[0], 1).status == 303
    first.process.kill()
    site.serve("--bind", f"127.0.0.1:{first.port}")
    assert len(player.rows()) == 1


def test_ctrl_c_stops_it_quietly(site):
    server = site.serve()
    assert server.health() == 200
    eventually(lambda: len(server.workers()) == 2)
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(DEADLINE) == 0
    assert "Traceback" not in server.log
