import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection

from puzzles.db import sql

sqlite_only = pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite has a queue.")

KILLED_IN_ITS_TURN = """
import os, signal
from django.conf import settings
settings.configure(
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
)
from puzzles.db import sql

def is_free():
    return sql._shared_write_lock.acquire(block=False) and not sql._shared_write_lock.release()

if os.fork() == 0:
    with sql.write_queue():
        os.kill(os.getpid(), signal.SIGKILL)
os.wait()
print(is_free())
with sql.write_queue():
    print("written")
print(is_free())
"""


def test_workers_share_the_turn_and_the_next_writer_frees_a_killed_workers():
    checkout = Path(__file__).parents[3]
    printed = subprocess.check_output([sys.executable, "-c", KILLED_IN_ITS_TURN], cwd=checkout)
    assert printed.split() == [b"False", b"written", b"True"]


@sqlite_only
def test_writers_still_go_one_at_a_time_when_the_queue_is_long(transactional_db):
    writing = threading.Lock()

    def write_alone(_):
        with sql.write_queue():
            if is_alone := writing.acquire(blocking=False):
                time.sleep(sql.TAKE_OVER_SECONDS / 5)
                writing.release()
        connection.close()
        return is_alone

    with ThreadPoolExecutor(12) as writers:
        assert all(writers.map(write_alone, range(12)))


@sqlite_only
def test_time_in_the_queue_is_taken_from_the_wait_for_sqlite(transactional_db, monkeypatch):
    monkeypatch.setattr(sql, "WRITE_PATIENCE_SECONDS", 0.6)
    usual = sql.rows("PRAGMA busy_timeout")
    with sql._first_in_worker, sql.write_queue():
        assert sql.rows("PRAGMA busy_timeout") == [(0,)]
    assert sql.rows("PRAGMA busy_timeout") == usual
