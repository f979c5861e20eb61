"""Makers of test data, and a test client that reads pages and plays."""

from datetime import timedelta

from bs4 import BeautifulSoup
from django.test import Client
from django.utils import timezone

from game import visitors
from puzzles.models import Kind, Language, Puzzle, Word

SIX_MISSES = ["about", "store", "moist", "built", "bobby", "speed"]
SCRIPT = {"X-Requested-With": "fetch"}
_CODES = {"correct": "G", "present": "Y", "absent": "-"}


def add_words(language, **lists):
    Word.objects.bulk_create(
        Word(language=language, text=text, length=len(text), list=name)
        for name, texts in lists.items()
        for text in texts.split()
    )


def make_language(code, name, extra_letters, **lists):
    language = Language.objects.create(
        code=code,
        name=name,
        letters="abcdefghijklmnopqrstuvwxyz" + extra_letters,
        keyboard=f"qwertyuiop\nasdfghjkl{extra_letters[:2]}\nzxcvbnm{extra_letters[2:]}",
        is_enabled=True,
    )
    add_words(language, **lists)
    return language


def make_daily(language, answer, days_ago=0):
    day = timezone.localdate() - timedelta(days=days_ago)
    return Puzzle.objects.create(kind=Kind.DAILY, language=language, answer=answer, date=day)


def make_custom(language, answer, **fields):
    fields.setdefault("expires_at", timezone.now() + timedelta(days=30))
    return Puzzle.objects.create(kind=Kind.CUSTOM, language=language, answer=answer, **fields)


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def text_of(element):
    return " ".join(element.get_text().split())


def read(response, selector="main"):
    """The text of the first element that matches."""
    return text_of(soup(response).select_one(selector))


def rows(response):
    """Each submitted row as G (correct), Y (present) and - (absent)."""
    return [
        "".join(_CODES[tile["data-state"]] for tile in row.select("[data-letter]"))
        for row in soup(response).select("[data-board] [data-row]")
    ]


def outcome(response):
    return soup(response).select_one("[data-board]")["data-outcome"]


class Person(Client):
    """One browser."""

    def board(self, puzzle):
        return self.get(f"/p/{puzzle.pk}/")

    def guess(self, puzzle, word, turn=None, **options):
        if turn is None:
            turn = soup(self.board(puzzle)).select_one("[name=turn]")["value"]
        return self.post(f"/p/{puzzle.pk}/", {"guess": word, "turn": turn}, **options)

    def play(self, puzzle, *words):
        """Make guesses that must be accepted, and return the board after them."""
        for word in words:
            response = self.guess(puzzle, word)
            assert response.status_code == 303, read(response, "#status")
        return self.board(puzzle)

    def choose(self, **settings):
        assert self.post("/settings/", settings, follow=True).status_code == 200

    def stats(self, query=""):
        figures = soup(self.get(f"/stats/{query}")).select("[data-stat]")
        return {figure["data-stat"]: int(figure.text.rstrip("%")) for figure in figures}

    @property
    def player_id(self):
        return visitors.Visitor(self.cookies[visitors.COOKIE].value).player_id
