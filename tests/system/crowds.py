"""Many players at once."""

import threading
from collections import Counter
from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import cycle

from tests.system.site import MISSES
from tests.system.support import at_once, eventually


@contextmanager
def players_guessing(server):
    """Yields a growing list with the browser of each acknowledged guess."""
    acknowledged, stopping = [], threading.Event()

    def play():
        while not stopping.wait(0.01):
            with suppress(OSError, HTTPException, TypeError):  # Cut off, perhaps in mid-page.
                player = server.browser().open_board()
                for turn, word in enumerate(MISSES, 1):
                    if player.guess(word, turn).status != 303:
                        break
                    acknowledged.append(player)

    threads = [threading.Thread(target=play) for _ in range(8)]
    for thread in threads:
        thread.start()
    try:
        yield acknowledged
    finally:
        stopping.set()
        for thread in threads:
            thread.join()


def wait_for_more(acknowledged):
    target = len(acknowledged) + 60
    eventually(lambda: len(acknowledged) >= target, "more guesses")


def let_through(*servers):
    """How many of one browser's 60 simultaneous tries at unknown links meet no limit."""
    cookies = servers[0].browser().open_board().cookies
    browsers = [server.browser() for server, _ in zip(cycle(servers), range(60))]
    for browser in browsers:
        browser.cookies = dict(cookies)
    statuses = Counter(at_once(lambda browser: browser.get(f"/p/{'0' * 16}/").status, browsers))
    assert statuses.keys() <= {404, 429}
    return statuses[404]


def assert_counts_exactly(*servers):
    # About one burst in 500 spans the end of a window, and rightly gets a second allowance.
    assert let_through(*servers) == 30 or let_through(*servers) == 30
