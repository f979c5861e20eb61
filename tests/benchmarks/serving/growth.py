"""The same players play the same games on a small site and on a large one, turn about."""

import random
from collections import defaultdict
from contextlib import ExitStack, closing
from statistics import mean

from tests.benchmarks.serving.browser import Browser
from tests.benchmarks.serving.population import Population, token_of
from tests.benchmarks.serving.results import ratio
from tests.benchmarks.serving.server import Server

SMALL, LARGE = 10_000, 1_000_000
PLAYERS = 300
PLAYERS_PER_ROUND = 20
# The first batch of players only warms the servers up.
MAX_ROUNDS = PLAYERS // PLAYERS_PER_ROUND - 1


def measure(new_site, options):
    with ExitStack() as stack:
        populations, servers = {}, {}
        for plays in (SMALL, LARGE):
            folder = new_site(f"plays-{plays}")
            populations[plays] = stack.enter_context(closing(Population(folder, PLAYERS)))
            populations[plays].fill(plays)
            servers[plays] = stack.enter_context(Server(folder))
        browsers = {plays: Browser(server) for plays, server in servers.items()}
        before = {plays: each.guesses_today() for plays, each in populations.items()}

        dice = random.Random(0)
        players = range(1, (min(options.rounds, MAX_ROUNDS) + 1) * PLAYERS_PER_ROUND + 1)
        games = [(token_of(player), populations[SMALL].whole_game(dice)) for player in players]
        _warm_up, *rounds = [
            _play(games[first : first + PLAYERS_PER_ROUND], browsers, dice)
            for first in range(0, len(games), PLAYERS_PER_ROUND)
        ]

        sent = sum(len(words) for _, words in games)
        for plays, population in populations.items():
            browsers[plays].hang_up()
            if (stored := population.guesses_today() - before[plays]) != sent:
                raise SystemExit(f"{sent} guesses were acknowledged, but {stored} stored.")
            if complaints := servers[plays].complaints():
                raise SystemExit("\n".join(complaints))

    for name in ("Board", "Guess", "Stats"):
        large, small = (
            [1000 * mean(each[name, plays]) for each in rounds] for plays in (LARGE, SMALL)
        )
        yield ratio(f"{name}, {LARGE:,} to {SMALL:,} plays", large, small, "ms", at_most=1.2)


def _play(games, browsers, dice):
    """The seconds that each request took, by its kind and the size of the site."""
    seconds = defaultdict(list)
    for token, words in games:
        for turn in range(1, len(words) + 1):
            for plays, browser in dice.sample(list(browsers.items()), len(browsers)):
                guess = browser.guess(token, words[:turn], by_script=True)
                seconds["Guess", plays].append(browser.send_for_board(guess, turn).seconds)
                if turn < len(words):
                    board = browser.page("/", token)
                    seconds["Board", plays].append(browser.send_for_board(board, turn).seconds)
                seconds["Stats", plays].append(browser.send(browser.page("/stats/", token)).seconds)
    return seconds
