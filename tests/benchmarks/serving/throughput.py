"""The board and guesses against a bare view, under load, and the memory that this leaves."""

import secrets
from contextlib import closing

from tests.benchmarks.serving.browser import Browser
from tests.benchmarks.serving.load import replay
from tests.benchmarks.serving.population import HISTORY_DAYS, Population, token_of
from tests.benchmarks.serving.results import Result, ratio
from tests.benchmarks.serving.server import WITH_BASELINE, Server

PLAYERS = 4000
WARM_UP_SECONDS = 0.5
# One first guess in this many comes from a browser that the site has yet to store.
NEWCOMER_ONCE_IN = 5


class Loads:
    """A player sends one request a round, so no guess depends on another's having arrived."""

    def __init__(self, server, population):
        self._server = server
        self._population = population
        self._browser = Browser(server)
        self.acknowledged = self.stored = self.discrepancy = 0

    def round(self, seconds):
        return {
            "board": self._board(seconds),
            "bare": self._bare(seconds),
            "script": self._guesses(seconds, by_script=True),
            "form": self._guesses(seconds, by_script=False),
        }

    def _bare(self, seconds):
        request = self._browser.page("/bare/", token_of(1))
        return replay(self._server, [request], seconds, repeat=True)

    def _board(self, seconds):
        boards = [
            (self._browser.page("/", token_of(player)), len(words) - 1)
            for player, words in self._population.deal().items()
            if len(words) > 1
        ]
        for request, rows in boards[-5:]:
            self._browser.send_for_board(request, rows)
        self._browser.hang_up()
        return replay(self._server, [request for request, _ in boards], seconds)

    def _guesses(self, seconds, *, by_script):
        requests = []
        for player, words in self._population.deal().items():
            is_newcomer = len(words) == 1 and player % NEWCOMER_ONCE_IN == 0
            token = secrets.token_urlsafe(32) if is_newcomer else token_of(player)
            requests.append(self._browser.guess(token, words, by_script=by_script))
        before = self._population.guesses_today()
        result = replay(self._server, requests, seconds, status=200 if by_script else 303)
        stored = self._population.guesses_today() - before
        self.stored += stored
        self.acknowledged += result.accepted
        self.discrepancy += abs(stored - result.accepted)
        return result


def measure(new_site, options):
    folder = new_site("throughput")
    with closing(Population(folder, PLAYERS)) as population:
        population.fill(PLAYERS * HISTORY_DAYS)
        with Server(folder, WITH_BASELINE) as server:
            loads = Loads(server, population)
            warm_up = loads.round(WARM_UP_SECONDS)
            rounds = [loads.round(options.seconds) for _ in range(options.rounds)]
            memory, complaints = server.worker_megabytes(), server.complaints()

    rates = {name: [each[name].per_second for each in rounds] for name in warm_up}
    tails = {name: [each[name].p99_ms for each in rounds] for name in warm_up}
    yield ratio("Mid-game board, rate", rates["board"], rates["bare"], "a second")
    for way in ("script", "form"):
        yield ratio(f"Guesses by {way}, rate", rates[way], rates["bare"], "a second")
    for way in ("script", "form"):
        yield ratio(f"Guesses by {way}, p99", tails[way], tails["bare"], "ms")

    failed = sum(load.errors for each in [warm_up, *rounds] for load in each.values())
    detail = "; ".join([f"{failed} requests failed, {len(complaints)} logged", *complaints[:3]])
    yield _none_of("Errors", failed + len(complaints), detail)
    detail = f"{loads.stored:,} stored, {loads.acknowledged:,} acknowledged"
    yield _none_of("Guesses stored ≠ acknowledged", loads.discrepancy, detail)
    detail = "RSS of each: " + ", ".join(f"{size:.1f}" for size in memory)
    yield Result("Memory per worker", f"{max(memory):.1f} MB", "", True, detail)


def _none_of(measure, count, detail):
    return Result(measure, str(count), "0", count == 0, detail, is_vital=True)
