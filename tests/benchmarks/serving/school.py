"""The pupils of `bench_school`. Their browsers' page readers need Django to be set up."""

import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import quantiles

from tests.benchmarks.serving.server import Server, set_up
from tests.support import SCRIPT, soup
from tests.system.client import Browser
from tests.system.site import MISSES

PUPILS, CLASS_SIZE = 1000, 40
SECONDS_A_GUESS = 15
# Long enough for the whole school to fill a one-minute window of the limiter, wherever it begins.
SECONDS_TOGETHER = 125
# What the design needs of 99% of guesses.
MOST_SECONDS = 0.5
WORDS = "crane otter heron eagle robin stork raven finch goose quail swift"
# The pupils share one process and the server's two cores. If they parsed each page in full, their
# guesses would wait for one another's parsing, and that wait would be counted against the server.
HIDDEN_FIELD = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')
NEXT_WORD = re.compile(r'<a class="button primary"\s+href="([^"]+)"')
BOARD_PATH = re.compile(r'<form id="guess-form"[^>]* action="([^"]+)"')


def start_class(server):
    host = Browser(server.port)
    made = host.submit("/clubs/new/", name="A class", add="on", words="\n".join(WORDS.split()))
    link = soup(host.get(made.headers["Location"])).select_one("[data-share-link]")["href"]
    return link.removeprefix(f"http://{server.host}")


def next_word(club_page):
    """A club's link leads straight to a first word, and offers the later ones."""
    return club_page.headers["Location"] or NEXT_WORD.search(club_page.text)[1]


def lesson(pupil, link, arrival, end):
    """Each reply's status, and each guess's seconds. A pupil stops at a refusal."""
    time.sleep(max(0, arrival - time.monotonic()))
    statuses, seconds = [], []
    hidden_fields = dict(HIDDEN_FIELD.findall(pupil.get(link).text))
    reply = pupil.post(link, hidden_fields | {"nickname": f"Pupil {id(pupil)}"})
    statuses.append(reply.status)
    for number in count():
        due = arrival + number * SECONDS_A_GUESS
        if reply.status >= 400 or due > end:
            break
        time.sleep(max(0, due - time.monotonic()))
        if not (turn := number % len(MISSES)):
            board = pupil.get(next_word(pupil.get(link)))
            pupil.board_path = BOARD_PATH.search(board.text)[1]
        began = time.monotonic()
        reply = pupil.guess(MISSES[turn], turn + 1, SCRIPT)
        seconds.append(time.monotonic() - began)
        statuses.append(reply.status)
    return statuses, seconds


def measure(folder, joining):
    set_up(folder)
    with Server(folder, limit_scale=1) as server, ThreadPoolExecutor(PUPILS) as pool:
        links = [start_class(server) for _ in range(PUPILS // CLASS_SIZE)]
        start = time.monotonic()
        end = start + joining + SECONDS_TOGETHER
        lessons = [
            pool.submit(
                lesson,
                Browser(server.port),
                links[n % len(links)],
                start + n * joining / PUPILS,
                end,
            )
            for n in range(PUPILS)
        ]
        results = [each.result() for each in lessons]
        complaints = server.complaints()

    statuses = Counter(status for replies, _ in results for status in replies)
    cuts = quantiles((each for _, seconds in results for each in seconds), n=100)
    print(f"{statuses[303]:,} pupils joined in {joining} s, and made {statuses[200]:,} guesses.")
    print(f"A guess: median {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms.")
    if statuses.keys() != {200, 303} or complaints:
        raise SystemExit(f"MISSED: replies were {dict(statuses)}. {complaints[:3]}")
    if cuts[98] > MOST_SECONDS:
        raise SystemExit(f"MISSED: over 1% of guesses took more than {MOST_SECONDS} s.")
    print(f"None was refused, and 99% of guesses took at most {MOST_SECONDS} s: met.")
