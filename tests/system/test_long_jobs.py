"""Deleting and merging much at once is all or nothing, and holds up nobody's guesses."""

import threading
from contextlib import suppress
from http.client import HTTPException

from tests.support import soup
from tests.system.site import MISSES
from tests.system.support import eventually

PLAYS = """INSERT INTO game_play (player_id, puzzle_id, guesses, guess_count, outcome, counts,
    hard_mode, used_hint, started_at, played_at)
    SELECT {player}, puzzle.id, answer, 1, 'won', kind = 'daily', FALSE, FALSE,
    puzzle.created_at, puzzle.created_at FROM puzzles_puzzle puzzle, {rest}"""
PAST_DAILIES = """
from datetime import date, timedelta
from puzzles.models import Language, Puzzle
language, days = Language.objects.get(), [date(2020, 1, 1) - timedelta(n) for n in range(3650)]
Puzzle.objects.bulk_create(
    Puzzle(kind="daily", language=language, answer="crane", date=day) for day in days
)
"""
RECOUNT = """
from game.clubs.results import scores
from game.models import ClubList
scores.recount_list(ClubList.objects.get())
"""


def test_a_list_is_gone_at_once_though_the_server_is_killed_while_deleting_it(new_site, on_either):
    site = new_site(**on_either)
    server = site.serve()
    words = site.sql("SELECT text FROM puzzles_word WHERE list = 'answers' LIMIT 366")
    host = server.browser()
    page = host.submit(
        "/clubs/new/", name="Us", add="on", words="\n".join(word for (word,) in words)
    )
    [(link, club_list)] = site.sql("SELECT link_id, list.id FROM game_club, game_clublist list")
    for number in range(40):
        (pupil := server.browser()).submit(f"/c/{link}/", nickname=f"Pupil {number}")
    site.sql(PLAYS.format(player="player_id", rest="game_member WHERE kind = 'club'"))
    site.do("shell", "-c", RECOUNT)
    [(word,)] = site.sql("SELECT puzzle_id FROM game_clubword WHERE position = 1")

    def delete():
        with suppress(OSError, HTTPException):
            host.post(f"{page.headers['Location']}club/lists/{club_list}/delete/", {})

    (deleting := threading.Thread(target=delete)).start()
    eventually(lambda: site.count("game_play") < 40 * 366, "the first plays to go")
    server.kill()
    deleting.join()
    assert site.count("game_play") > 0
    assert site.count("game_clublist") == site.count("game_score") == 0
    assert site.count("puzzles_puzzle WHERE kind = 'club' AND answer <> ''") == 0

    pupil.port = site.serve().port
    assert pupil.get(f"/p/{word}/").status == 410
    site.do("purge")
    eventually(lambda: site.count("game_play") == 0, "the clean-up")


def test_guesses_go_through_while_ten_years_of_dailies_are_merged(new_site, on_either):
    site = new_site(HUNCHWORD_LIMIT_SCALE="1000", **on_either)
    server = site.serve()
    ann, bob = server.browser().open_board(), server.browser().open_board()
    ann.guess(MISSES[0], 1)
    link = soup(bob.post("/settings/link/", {})).select_one("[data-signin-link]").text
    site.do("shell", "-c", PAST_DAILIES)
    site.sql(PLAYS.format(player="player.id", rest="game_player player WHERE date < '2021-01-01'"))

    statuses, path = [], "/signin/" + link.split("/signin/")[1].strip()
    (merging := threading.Thread(target=lambda: statuses.append(ann.post(path, {}).status))).start()
    while merging.is_alive():
        statuses.append(server.browser().open_board().guess(MISSES[0], 1).status)
    assert set(statuses) == {303}
    assert ann.stats()["played"] == bob.stats()["played"] == 3650
