from wordle_site.operations.counters import SQLiteCounters


def counters_in(file):
    counters = SQLiteCounters(str(file), {})
    counters.create()
    return counters


def test_a_file_spoilt_by_a_power_cut_is_replaced(tmp_path):
    (file := tmp_path / "counters").write_text("Not a database. " * 100)
    counters = counters_in(file)
    assert counters.add("key", 1, 60)
    assert counters.incr("key") == 2


def test_counts_outlast_a_restart_but_not_their_time(tmp_path, time_machine):
    time_machine.move_to(1_900_000_000)
    counters_in(tmp_path / "counters").add("key", 7, 60)
    counters = counters_in(tmp_path / "counters")
    assert not counters.add("key", 1, 60)
    assert counters.get("key") == 7
    time_machine.shift(61)
    assert counters.add("key", 1, 60)
    assert counters.get("key") == 1
