"""A start of a site that is already set up, against Django's own start."""

import subprocess
import time
from contextlib import closing

from tests.benchmarks.serving.population import Population
from tests.benchmarks.serving.results import ratio
from tests.benchmarks.serving.server import MANAGE, OWN_SETTINGS, Server, environment


def measure(new_site, options):
    folder = new_site("start")
    with closing(Population(folder, regulars=300)) as population:
        population.fill(10_000)
    starts, checks = [], []
    for _ in range(options.rounds):
        began = time.perf_counter()
        subprocess.check_output([*MANAGE, "check"], env=environment(folder, OWN_SETTINGS))
        checks.append(1000 * (time.perf_counter() - began))
        with Server(folder) as server:
            starts.append(1000 * server.seconds_to_first_page)
    yield ratio("Later start, to the first page", starts, checks, "ms", at_most=3)
