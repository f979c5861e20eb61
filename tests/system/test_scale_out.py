from tests.system.crowds import assert_counts_exactly
from tests.system.site import MISSES
from tests.system.support import at_once, eventually


def test_two_servers_started_at_once_share_the_daily_games_and_limits(new_site, postgres, redis):
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    sites = [new_site(**shared, HUNCHWORD_SECRET_KEY="shared " * 10) for _ in range(2)]
    one, other = (server.ready() for server in [site.launch() for site in sites])
    assert (one.log + other.log).count("Setting up the database") == 1
    assert sites[0].count("puzzles_word") > 200_000

    players = at_once(lambda server: server.browser().open_board(), [one, other] * 10)
    assert len({player.board_path for player in players}) == 1
    player = players[0]
    for turn, server in enumerate([one, other, one], 1):
        player.port = server.port
        assert player.guess(MISSES[turn], turn).status == 303
    player.port = other.port
    assert len(player.rows()) == 3
    assert_counts_exactly(one, other)


def test_two_servers_started_at_once_on_one_folder_set_it_up_once(new_site):
    site = new_site(None)
    one, other = (server.ready() for server in [site.launch(), site.launch()])
    assert (one.log + other.log).count("Setting up the database") == 1
    assert one.browser().open_board().board_path == other.browser().open_board().board_path


def test_many_workers_and_threads_share_a_few_connections(new_site, on_postgres):
    site = new_site(**on_postgres)
    server = site.serve("--workers", "8")
    eventually(lambda: len(server.workers()) == 8)
    assert set(at_once(lambda _: server.health(), range(130))) == {200}
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    assert 1 <= site.count(others) <= 20
