"""Which SQLite a site runs on, and how it fares without a fixed one."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.system.crowds import players_guessing, wait_for_more
from tests.system.site import MANAGE, MISSES
from tests.system.support import DEADLINE

# A platform for which pysqlite3 has no wheel, with Debian 12's SQLite.
WITHOUT_A_FIXED_SQLITE = [
    sys.executable,
    "-c",
    "import sys; sys.modules['pysqlite3'] = None\n"
    "import sqlite3; sqlite3.sqlite_version_info = (3, 40, 1)\n"
    "from wordle_site.cli import main; main()",
]
SHOW_VERSION = (
    "from django.db import connection\n"
    "print(*connection.cursor().execute('SELECT sqlite_version()').fetchone())"
)


def uses_wal(file):
    # Another process reads the header. Closing the file here would drop this process's locks.
    reading = "import sys; print(open(sys.argv[1], 'rb').read(20)[18])"
    return subprocess.check_output([sys.executable, "-c", reading, file]).strip() == b"2"


def crash_during(site, script):
    """Run SQL in a process that dies with the database open."""
    code = (
        "import os, sqlite3, sys; database = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
        "database.executescript(sys.argv[2]); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", code, site.file, script], check=True)


def crash_after_a_commit(site):
    crash_during(site, "PRAGMA journal_mode=WAL; UPDATE auth_user SET username = 'chief'")
    assert site.file.with_name("hunchword.sqlite3-wal").stat().st_size


def crash_before_a_commit(site):
    crash_during(
        site,
        "PRAGMA journal_mode=TRUNCATE; UPDATE auth_user SET username = 'chief';"
        "PRAGMA cache_size=5; BEGIN; DELETE FROM auth_user; UPDATE puzzles_word SET length = 9",
    )
    assert site.file.with_name("hunchword.sqlite3-journal").stat().st_size


def stop_cleanly(site):
    site.sql("PRAGMA journal_mode=WAL")
    site.sql("UPDATE auth_user SET username = 'chief'")


@pytest.mark.parametrize(
    "command",
    [
        [*MANAGE, "shell", "-v0", "-c", SHOW_VERSION],
        [sys.executable, "-c", f"import sqlite3, wordle_site.wsgi\n{SHOW_VERSION}"],
        [sys.executable, "-m", "django", "shell", "-v0", "-c", SHOW_VERSION],
    ],
    ids=["manage.py", "wsgi", "django-admin"],
)
def test_every_way_in_uses_the_sqlite_that_is_a_dependency(site, command):
    pysqlite3 = pytest.importorskip("pysqlite3")
    site.command = command
    assert site.do(DJANGO_SETTINGS_MODULE="wordle_site.settings").split() == [
        pysqlite3.sqlite_version
    ]
    assert uses_wal(site.file)


def test_without_a_fixed_sqlite_a_site_leaves_wal_and_everything_works(new_site, tmp_path):
    site = new_site(HUNCHWORD_LIMIT_SCALE="1000")
    counters = site.folder / "counters.sqlite3"
    with closing(sqlite3.connect(counters)) as database:
        database.execute("PRAGMA journal_mode=WAL")
    crash_after_a_commit(site)
    site.command = WITHOUT_A_FIXED_SQLITE

    server = site.serve()
    with players_guessing(server) as acknowledged:
        wait_for_more(acknowledged)
        site.do("backup", tmp_path / "backup")
        site.do("purge")
        wait_for_more(acknowledged)
    assert server.browser().create_puzzle("crane")
    assert server.says("Backed up").health() == 200
    assert not uses_wal(site.file)
    assert not uses_wal(counters)
    assert site.sql("SELECT username FROM auth_user") == [("chief",)]
    assert site.sql("SELECT sum(guess_count) FROM game_play")[0][0] >= len(acknowledged)
    server.stop()
    assert "ERROR" not in server.log
    assert "WARNING" not in server.log

    site.do("restore", tmp_path / "backup", "--noinput")
    assert site.serve().browser().open_board().guess(MISSES[0], 1).status == 303


def test_without_wal_an_export_that_nobody_reads_holds_up_no_write(site):
    site.command = WITHOUT_A_FIXED_SQLITE
    site.sql(f"UPDATE puzzles_word SET definition = '{'x' * 100}'")
    command = [*site.command, "export_words", "--list", "guesses"]
    with subprocess.Popen(command, env=site.environment, stdout=subprocess.PIPE) as export:
        export.stdout.readline()
        with closing(sqlite3.connect(site.file, timeout=0)) as database:
            database.execute("BEGIN EXCLUSIVE")
        assert export.poll() is None
        export.communicate(timeout=DEADLINE)


def test_a_journal_left_by_a_crash_is_not_played_over_a_restored_backup(site, small_database):
    crash_before_a_commit(site)
    with site.file.open("r+b") as file:
        file.write(b"What a failing disk left.")
    site.do("restore", small_database, "--noinput")
    assert site.sql("SELECT username FROM auth_user") == [("boss",)]
    assert site.sql("PRAGMA integrity_check") == [("ok",)]


def mounting(site, script):
    """Make the site's commands run after these mounts, which nothing else sees."""
    private = ["unshare", "--user", "--map-root-user", "--mount"]
    if sys.platform != "linux" or subprocess.call([*private, "true"], stderr=subprocess.DEVNULL):
        pytest.skip("This system does not let users mount a file system of their own.")
    site.command = [*private, "sh", "-c", f'{script} && exec "$@"', "sh", *site.command]


@pytest.mark.parametrize("is_read_only", [True, False])
@pytest.mark.parametrize("end", [stop_cleanly, crash_after_a_commit, crash_before_a_commit])
def test_a_backup_holds_every_commit_however_the_site_stopped(
    site, new_site, tmp_path, end, is_read_only
):
    end(site)
    if is_read_only:
        (site.folder / "static-cache").unlink()
        mounting(site, "mount --bind -o ro data data")
    site.do("backup", tmp_path / "backup")
    assert list(tmp_path.iterdir()) == [tmp_path / "backup"]
    assert new_site(tmp_path / "backup").sql("SELECT username FROM auth_user") == [("chief",)]


def test_a_read_only_folder_is_backed_up_while_served_but_takes_no_other_command(
    site, new_site, tmp_path
):
    assert site.serve().browser().open_board().guess(MISSES[0], 1).status == 303
    mounting(site, "mount --bind -o ro data data")
    site.do("backup", tmp_path / "backup")
    assert new_site(tmp_path / "backup").count("game_play") == 1
    assert site.refusal("setup").startswith("HUNCHWORD_DATA_DIR")


@pytest.mark.parametrize("command", [MANAGE, WITHOUT_A_FIXED_SQLITE], ids=["fixed", "unfixed"])
@pytest.mark.parametrize("secret_key", ["", "a secret"])
def test_a_start_on_a_full_disk_says_so(site, command, secret_key):
    stop_cleanly(site)
    (disk := site.folder.with_name("disk")).mkdir()
    site.command = command
    fill = "{ cat /dev/zero > disk/filler 2> /dev/null; true; }"
    mounting(site, f"mount -t tmpfs -o size=24m tmpfs disk && cp -a data/. disk && {fill}")
    variables = {"HUNCHWORD_DATA_DIR": str(disk), "HUNCHWORD_SECRET_KEY": secret_key}
    assert "the disk is full" in site.refusal("serve", "--bind", "127.0.0.1:0", **variables)


def test_an_upgrade_that_is_killed_leaves_one_backup_which_the_old_release_takes(new_site):
    site = new_site()
    site.do("migrate", "sessions", "zero")
    site.do("migrate", "admin", "zero")
    before = site.count("django_migrations")
    site.command = [
        sys.executable,
        "-c",
        "import os; from django.db.models.signals import pre_save\n"
        "def die(instance, **_): getattr(instance, 'app', '') == 'sessions' and os._exit(9)\n"
        "pre_save.connect(die)\n"
        "from wordle_site.cli import main; main()",
    ]
    assert site.run("setup").returncode == 9
    assert site.count("django_migrations") == before
    (site.folder / "backups/.draft-of-a-killed-backup").mkdir()

    site.command = MANAGE
    site.do("setup")
    assert site.count("django_migrations") > before
    (backup,) = (site.folder / "backups").iterdir()
    assert new_site(backup).count("django_migrations") == before
