from types import SimpleNamespace

import pytest

from game.moderation import cleanup
from wordle_site.operations import hourly_jobs


def test_a_failed_purge_is_logged_and_does_not_cost_the_backup(db, monkeypatch, caplog):
    done = []
    monkeypatch.setattr(cleanup, "purge", lambda: 1 / 0)
    monkeypatch.setattr(hourly_jobs, "_back_up", lambda: done.append("backup"))
    hourly_jobs.run_jobs()
    assert done == ["backup"]
    assert "ZeroDivisionError" in caplog.text


def test_jobs_run_at_the_start_and_then_hourly(monkeypatch):
    events = []

    def sleep(seconds):
        events.append(seconds)
        if len(events) == 5:
            raise SystemExit

    monkeypatch.setattr(hourly_jobs, "time", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(hourly_jobs, "run_jobs", lambda: events.append("jobs"))
    with pytest.raises(SystemExit):
        hourly_jobs._run_hourly()
    assert events == [hourly_jobs.FIRST_DELAY_SECONDS, "jobs", 3600, "jobs", 3600]
