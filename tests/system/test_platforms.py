"""Systems unlike the one that the tests run on, and terminals that close."""

import os
import signal
import sys

import pytest

from tests.system.site import MANAGE, MISSES
from tests.system.support import DEADLINE, free_port, is_listening

ANY_PORT = ["--bind", "127.0.0.1:0"]


def after(pretence):
    """The command, in a Python that has first run this."""
    return [sys.executable, "-c", f"{pretence}\nfrom wordle_site.cli import main; main()"]


def test_too_old_a_sqlite_is_refused_by_name(site):
    site.command = after(
        "import sys; sys.modules['pysqlite3'] = None\n"
        "import sqlite3; sqlite3.sqlite_version, sqlite3.sqlite_version_info = '3.34.1', (3, 34, 1)"
    )
    line = site.refusal("setup")
    assert line.startswith("SQLite 3.34.1 is too old")
    assert "3.35" in line


def test_a_zone_that_only_python_has_gives_one_line(site):
    site.command = after(
        "from pathlib import Path; exists = Path.exists\n"
        "Path.exists = lambda p: p.name == 'zoneinfo' or p.name != 'Eastern' and exists(p)"
    )
    line = site.refusal("check", HUNCHWORD_TIME_ZONE="US/Eastern")
    assert line.startswith("HUNCHWORD_TIME_ZONE")
    assert "America/New_York" in line


def test_it_plays_where_a_long_is_shorter_than_a_time(site):
    site.command = after(
        "import struct; pack = struct.pack\n"
        "struct.pack = lambda form, *values: pack('ii' if form == 'll' else form, *values)"
    )
    assert site.serve("--workers", "1").browser().open_board().guess(MISSES[0], 1).status == 303


def test_closing_the_terminal_stops_the_server(site):
    site.command = after("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")
    server = site.serve()
    os.killpg(server.process.pid, signal.SIGHUP)
    assert server.process.wait(DEADLINE) == 0
    assert not is_listening(server.port)
    assert "ERROR" not in server.log


def test_under_nohup_not_even_a_worker_stops(site):
    site.command = ["nohup", *MANAGE]
    server = site.serve("--workers", "1")
    workers = server.workers()
    os.killpg(server.process.pid, signal.SIGHUP)
    assert server.says("Backed up").health() == 200
    assert server.workers() == workers


@pytest.fixture
def as_guest(new_site, postgres):
    """The database's owner, and its address for a user who has only GRANT ALL ON DATABASE."""
    url = postgres.new_database()
    name, owner = url.rpartition("/")[2], new_site(DATABASE_URL=url)
    owner.sql(f"CREATE ROLE {name} LOGIN; GRANT ALL ON DATABASE {name} TO {name}")
    owner.sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # The default since PostgreSQL 15.
    return owner, url.replace("test@", f"{name}@")


def test_a_user_who_may_not_make_tables_is_told_a_command_that_works(site, as_guest):
    owner, url = as_guest
    line = site.refusal("serve", *ANY_PORT, DATABASE_URL=url)
    owner.sql(line[line.index("GRANT") : line.index(";")])
    site.do("migrate", "sessions", DATABASE_URL=url)


def test_two_hosts_and_options_work_and_keep_the_lock_time_out(site, on_postgres):
    stopped = f"127.0.0.1:{free_port()}"
    url = on_postgres["DATABASE_URL"].replace("@", f"@{stopped},") + "?options=-c%20work_mem%3D7MB"
    asking = (
        "from django.db import connection; print(connection.cursor().execute("
        "\"SELECT current_setting('lock_timeout'), current_setting('work_mem')\").fetchone())"
    )
    assert "('5s', '7MB')" in site.do("shell", "-c", asking, DATABASE_URL=url)
