from collections import Counter

import pytest

from tests.system.crowds import assert_counts_exactly
from tests.system.support import at_once


def test_fifty_first_visits_see_one_puzzle_and_fifty_guesses_store_one(new_site, on_either):
    site = new_site(HUNCHWORD_LIMIT_SCALE="10", **on_either)
    server = site.serve()
    visitors = at_once(lambda _: server.browser().open_board(), range(50))
    assert len({visitor.board_path for visitor in visitors}) == site.count("puzzles_puzzle") == 1

    player, stored = visitors[0], []
    guesses = site.sql("SELECT text FROM puzzles_word WHERE list = 'guesses' LIMIT 100")
    for turn in (1, 2):  # The first creates the play and its player, and the second updates it.
        words = [word for (word,) in guesses[turn - 1 :: 2]]
        statuses = at_once(lambda word, turn=turn: player.guess(word, turn).status, words)
        assert Counter(statuses) == {303: 1, 409: 49}
        stored.append(words[statuses.index(303)])
        assert site.sql("SELECT guesses FROM game_play") == [(" ".join(stored),)]
    assert site.count("game_player") == 1


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_limits_count_exactly_across_workers(new_site, store, request):
    variables = {"REDIS_URL": request.getfixturevalue("redis").url} if store == "redis" else {}
    assert_counts_exactly(new_site(**variables).serve("--workers", "4"))
