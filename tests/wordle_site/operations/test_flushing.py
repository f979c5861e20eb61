import fcntl

import pytest
from django.db import connection

from wordle_site.operations.backups import flush


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL flushes for itself.")
def test_sqlite_is_asked_to_flush_the_drive(db):
    assert connection.cursor().execute("PRAGMA fullfsync").fetchone() == (1,)


def test_on_macos_a_file_is_flushed_from_the_drives_cache_too(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    flush(tmp_path)
    assert asked == [51]
