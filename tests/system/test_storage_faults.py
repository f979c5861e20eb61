"""While storage is out of action players get a 503 that keeps their word, and no restart is due."""

import resource
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.support import fields_of, read, soup
from tests.system.site import MISSES
from tests.system.support import at_once, eventually

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="The fault is made with Linux calls."
)


def assert_survives(server, fault):
    player = server.browser().open_board()
    assert player.guess(MISSES[0], 1).status == 303
    assert server.health() == 200
    with fault:
        refused, health = at_once(
            lambda ask: ask(), [lambda: player.guess(MISSES[1], 2), server.health]
        )
    assert (refused.status, health) == (503, 503)
    assert refused.headers["Retry-After"]
    assert "Nothing is lost" in read(refused)
    server.says("The database is unavailable")

    kept = fields_of(soup(refused).select_one("main form"))
    assert (kept["guess"], kept["turn"]) == (MISSES[1], "2")
    eventually(lambda: server.health() == 200, "recovery")
    assert eventually(player.rows, "the board") == player.rows()[:1]
    eventually(lambda: player.post(player.board_path, kept).status == 303, "the guess")
    assert len(eventually(player.rows, "the board")) == 2
    assert "Internal Server Error" not in server.log


@contextmanager
def locked(file):
    with closing(sqlite3.connect(file, timeout=60)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def stopped(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


def test_a_locked_database(site):
    assert_survives(site.serve(), locked(site.file))


@linux_only
def test_a_disk_that_refuses_writes(site):
    server = site.serve()
    eventually(lambda: len(server.workers()) == 2)

    def limit_files_to(size):
        for worker in server.workers():
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    @contextmanager
    def unwritable():
        limit_files_to(0)
        yield
        limit_files_to(resource.RLIM_INFINITY)

    assert_survives(server, unwritable())


@linux_only
def test_a_full_disk(site):
    """A small real file system, mounted where only this server sees it."""
    private = ["unshare", "--user", "--map-root-user", "--mount"]
    if subprocess.call([*private, "true"], stderr=subprocess.DEVNULL):
        pytest.skip("This system does not let users mount a file system of their own.")
    disk = site.folder.with_name("disk")
    disk.mkdir()
    mounting = 'mount -t tmpfs -o size=24m tmpfs disk && cp -a data/. disk && exec "$@"'
    site.command = [*private, "sh", "-c", mounting, "sh", *site.command]
    site.environment["HUNCHWORD_DATA_DIR"] = str(disk)
    server = site.serve().says("Backed up")
    filler = Path(f"/proc/{server.process.pid}/root{disk}/filler")

    @contextmanager
    def full():
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(24 * 2**20))
        # SQLite carries on for as long as its log has room that it can reuse.
        latecomers = (server.browser().open_board() for _ in range(100))
        assert any(each.guess(MISSES[0], 1).status == 503 for each in latecomers)
        yield
        filler.unlink()

    assert_survives(server, full())


def test_postgres_stopped_and_started(new_site, postgres, on_postgres):
    assert_survives(new_site(**on_postgres).serve(), stopped(postgres))


def test_postgres_frozen_and_thawed(new_site, postgres, on_postgres):
    assert_survives(new_site(**on_postgres).serve(), postgres.frozen())


def test_a_long_query_is_not_taken_for_a_frozen_postgres(new_site, on_postgres):
    site = new_site(**on_postgres)
    site.sql(
        """CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_sleep(7); RETURN NEW; END'"""
    )
    site.sql("CREATE TRIGGER dawdle AFTER INSERT ON game_play EXECUTE FUNCTION dawdle()")
    assert site.serve().browser().open_board().guess(MISSES[0], 1).status == 303


def test_a_locked_table_in_postgres(new_site, on_postgres):
    import psycopg

    @contextmanager
    def table_locked():
        with psycopg.connect(on_postgres["DATABASE_URL"]) as holder:
            holder.execute("LOCK TABLE game_play IN EXCLUSIVE MODE")
            yield

    assert_survives(new_site(**on_postgres).serve(), table_locked())


@pytest.mark.parametrize("outage", ["locked file", "stopped Redis", "frozen Redis"])
def test_without_the_counter_store_everything_works_and_limits_hold(new_site, outage, request):
    few = {"HUNCHWORD_LIMIT_SCALE": "0.1"}
    if outage == "locked file":
        site = new_site(**few)
        fault = locked(site.folder / "counters.sqlite3")
    else:
        redis = request.getfixturevalue("redis")
        site = new_site(REDIS_URL=redis.url, **few)
        fault = stopped(redis) if outage == "stopped Redis" else redis.frozen()
    server = site.serve("--workers", "1")
    player = server.browser().open_board()
    with fault:
        assert player.guess(MISSES[0], 1).status == 303
        assert player.create_puzzle("crane")
        assert server.browser().log_in().status == 302
        assert 429 in {player.guess("zzzzz", 2).status for _ in range(13)}
        assert server.health() == 200
    server.says("counters are available again")
    assert server.log.count("counters are unavailable") == 1
