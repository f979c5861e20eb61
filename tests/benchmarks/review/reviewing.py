"""Whole review pages through Django's test client: look-up, solver, storing and rendering."""

import random
import resource
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median, quantiles
from string import ascii_lowercase
from time import perf_counter

from django.conf import settings
from django.core.management import call_command

from game.identity.visitors import COOKIE, Visitor
from game.models import Outcome, Play
from puzzles.models import Word
from puzzles.scorer import score
from puzzles.shipped import loader
from tests.support import SIX_MISSES, Person, add_words, make_custom, make_english, make_language

GAMES = 150
MAX_MEGABYTES = 100
VAST_ANSWERS, VAST_GUESSES = 100_000, 400_000

settings.ALLOWED_HOSTS = ["testserver"]
settings.STORAGES["staticfiles"]["BACKEND"] = (
    "django.contrib.staticfiles.storage.StaticFilesStorage"
)
chance = random.Random(7)


def load_shipped_lists():
    call_command("migrate", verbosity=0)
    loader.prepare(["en"], print)


def load_vast_lists():
    count = VAST_ANSWERS + VAST_GUESSES
    texts = sorted({"".join(chance.choices(ascii_lowercase, k=8)) for _ in range(count)})
    chance.shuffle(texts)
    language = make_language("xx", "Vast", "")
    add_words(language, answers=" ".join(texts[:VAST_ANSWERS]))
    add_words(language, guesses=" ".join(texts[VAST_ANSWERS:]))


class Reviewer(Person):
    """A browser on a worker that has served a page, and made no review yet."""

    def __init__(self):
        super().__init__()
        self.get("/stats/")
        self._player = Visitor(self.cookies[COOKIE].value).ensure_player()
        # As in a worker, requests land on any of 16 threads, each with memory of its own.
        self._threads = cycle([ThreadPoolExecutor(1) for _ in range(16)])
        for _ in range(16):
            next(self._threads).submit(self.get, "/stats/").result()
        self._peak_before = _peak_megabytes()

    def seconds_to_review(self, language, answer, guesses):
        puzzle = make_custom(language, answer, max_guesses=max(6, len(guesses)))
        Play.objects.create(
            player_id=self._player,
            puzzle=puzzle,
            guesses=" ".join(guesses),
            guess_count=len(guesses),
            outcome=Outcome.WON if guesses[-1] == answer else Outcome.LOST,
        )
        path = f"/p/{puzzle.pk}/review/"
        return next(self._threads).submit(_seconds, 200, self.get, path).result()

    def memory_row(self, lists):
        extra = _peak_megabytes() - self._peak_before
        target, detail = f"≤ {MAX_MEGABYTES} MB", "growth of the peak, NumPy included"
        return f"Extra memory, {lists}", f"{extra:.0f} MB", target, extra <= MAX_MEGABYTES, detail


def shipped_lists():
    english = make_english()
    fives, eights = (sorted(Word.objects.answers(english, n).texts()) for n in (5, 8))
    words = Word.objects.filter(language=english, list__in=["answers", "guesses"], length=8)
    guessable = sorted(words.texts())
    reviewer = Reviewer()
    for pool in (fives, eights):
        games = [_plausible_game(pool) for _ in range(GAMES + 1)]
        first, *times = [reviewer.seconds_to_review(english, *game) for game in games]
        detail = f"p95 {_ms(quantiles(times, n=20)[-1])}; the first, with its opening, {_ms(first)}"
        yield f"Review, {len(pool[0])} letters", _ms(median(times)), "", True, detail
    worst = _worst_games(guessable, eights)
    for name, game in worst.items():
        seconds = median(reviewer.seconds_to_review(english, *game) for _ in range(3))
        yield name, _ms(seconds), "", True, " ".join(dict.fromkeys(game[1])).upper()
    yield reviewer.memory_row("shipped lists")
    yield _guesses_meanwhile(reviewer, english, worst["Six useless words"])


def vast_lists():
    reviewer = Reviewer()
    language = Word.objects.exclude(language=make_english()).first().language
    useless = [letter * 8 for letter in "abcdefghij"]
    first, again = (reviewer.seconds_to_review(language, "stuvwxyz", useless) for _ in range(2))
    detail = f"{VAST_ANSWERS + VAST_GUESSES:,} words; the first, with its opening, {_ms(first)}"
    yield "Ten useless words, vast lists", _ms(again), "", True, detail
    for _ in range(16):
        reviewer.seconds_to_review(language, "stuvwxyz", ["stuvwxyz"])
    yield reviewer.memory_row("vast lists")


def _plausible_game(pool):
    """A player who always tries a random word that fits the clues."""
    answer, guesses = chance.choice(pool), []
    while answer not in guesses and len(guesses) < 6:
        guesses.append(guess := chance.choice(pool))
        marks = score(guess, answer)
        pool = [word for word in pool if score(guess, word) == marks]
    return answer, guesses


def _worst_games(guessable, answers):
    """Of the words with the fewest letters, each turn plays the one that leaves the most."""
    dull = [word for word in guessable if len(set(word)) <= 3]
    pool, guesses = answers, []
    for _ in range(6):
        options = [(_largest_group(word, pool), word) for word in dull if word not in guesses]
        # A guess that leaves the pool as it was would be answered from memory.
        options = [option for option in options if len(option[0]) < len(pool)] or options
        pool, guess = max(options, key=lambda option: len(option[0]))
        guesses.append(guess)
    return {
        "One useless word six times": (pool[0], guesses[:1] * 6),
        "Six useless words": (pool[0], guesses),
    }


def _largest_group(guess, pool):
    groups = {}
    for word in pool:
        groups.setdefault(score(guess, word), []).append(word)
    return max(groups.values(), key=len)


def _guesses_meanwhile(reviewer, english, game):
    def guess_times():
        player, times = Person(), []
        for _ in range(30):
            path = f"/p/{make_custom(english, 'crane').pk}/"
            for turn, word in enumerate(SIX_MISSES, start=1):
                times.append(_seconds(303, player.post, path, {"guess": word, "turn": turn}))
        return times

    def keep_reviewing():
        while not done.is_set():
            reviewer.seconds_to_review(english, *game)

    idle, done = guess_times(), threading.Event()
    solving = threading.Thread(target=keep_reviewing)
    solving.start()
    try:
        busy = guess_times()
    finally:
        done.set()
        solving.join()
    detail = f"{_ms(median(busy))} against {_ms(median(idle))}; slowest {_ms(max(busy))}"
    return "A guess, solver busy ÷ idle", f"{median(busy) / median(idle):.1f} ×", "", True, detail


def _seconds(status, send, *request):
    began = perf_counter()
    response = send(*request)
    if response.status_code != status:
        raise SystemExit(f"{request[0]} answered {response.status_code}, not {status}.")
    return perf_counter() - began


def _ms(seconds):
    return f"{seconds * 1000:,.{0 if seconds >= 0.01 else 1}f} ms"


def _peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
