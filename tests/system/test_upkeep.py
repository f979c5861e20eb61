"""What a running server does by itself."""

from tests.system.site import MISSES

ANSWER, HINT = "zqxjkvwzqx", "an unmistakable hint"


def files_holding(site, text):
    files = [file for file in site.folder.iterdir() if file.is_file()]
    return [file.name for file in files if text.encode() in file.read_bytes()]


def make_and_solve(server):
    owner, solver = server.browser(), server.browser()
    page, link = owner.create_puzzle(ANSWER, hint=HINT, any_letters="on")
    assert solver.open_board(link[link.index("/p/") :]).guess(ANSWER, 1).status == 303
    return owner, page, solver


def test_an_overdue_puzzle_is_erased_from_the_files_before_the_days_backup(site):
    first = site.serve().says("Backed up")
    _, _, solver = make_and_solve(first)
    first.kill()
    site.sql("UPDATE puzzles_puzzleset SET expires_at = '2020-01-01 00:00:00'")
    next(site.folder.glob("backups/daily/*")).unlink()
    assert files_holding(site, ANSWER)

    second = site.serve().says("Erased what was overdue").says("Backed up")
    assert second.browser().get(solver.board_path).status == 410
    assert files_holding(site, ANSWER) == files_holding(site, HINT) == []
    assert ANSWER.encode() not in next(site.folder.glob("backups/daily/*")).read_bytes()
    assert ANSWER not in first.log + second.log


def test_a_deleted_puzzle_is_gone_from_the_files_at_once(site):
    owner, page, _ = make_and_solve(site.serve().says("Backed up"))
    assert files_holding(site, ANSWER)
    assert owner.submit(f"{page}delete/").status == 303
    assert files_holding(site, ANSWER) == files_holding(site, HINT) == []


def test_seven_daily_backups_are_kept_and_other_files_left_alone(new_site):
    site = new_site()
    daily = site.folder / "backups" / "daily"
    daily.mkdir(parents=True)
    earlier = [f"2020-01-0{day}.sqlite3" for day in range(1, 10)]
    for name in [*earlier, "mine.sqlite3"]:
        (daily / name).touch()
    server = site.serve("--workers", "3").says("Backed up")
    *kept, todays, mine = sorted(file.name for file in daily.iterdir())
    assert (kept, mine) == (earlier[-6:], "mine.sqlite3")
    server.stop()
    assert server.log.count("Backed up") == 1
    assert new_site(daily / todays).serve().browser().open_board().guess(MISSES[0], 1).status == 303
