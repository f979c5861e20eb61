from game import cleanup
from wordle_site import upkeep


def test_a_failed_purge_is_logged_and_does_not_cost_the_backup(db, monkeypatch, caplog):
    done = []
    monkeypatch.setattr(cleanup, "purge", lambda: 1 / 0)
    monkeypatch.setattr(upkeep, "_back_up", lambda: done.append("backup"))
    upkeep.do_chores()
    assert done == ["backup"]
    assert "ZeroDivisionError" in caplog.text
