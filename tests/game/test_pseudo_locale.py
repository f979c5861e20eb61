"""In a locale that brackets every message, nothing but data is left outside the brackets."""

import re
from datetime import timedelta

import pytest
from django.utils.translation import trans_real

from game.common import locales
from game.models import Member
from tests.conftest import ANSWERS, GUESSES
from tests.pages import TYPED, filled_forms, furnish, undone
from tests.support import SCRIPT, SIX_MISSES, Person, make_custom, make_language, soup

# No other test uses this locale, so nothing is remembered for it in English.
LOCALE = "ia"
READ_OUT = ("aria-label", "aria-description", "alt", "title", "placeholder", "data-news")
DESCRIPTIONS = "meta[name=description], meta[property='og:title'], meta[property$=':alt']"
# Words that the test itself typed, and names.
DATA = f"""{ANSWERS} {GUESSES} {" ".join(TYPED.values())} Short Well done Bob Class a pet
    Hunchword Birds English Español noche UTC Mr Lee"""


class Bracketing(trans_real.DjangoTranslation):
    def gettext(self, message):
        return f"⟦{message.rpartition(trans_real.CONTEXT_SEPARATOR)[2]}⟧"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.fixture
def unmarked(monkeypatch, english):
    """Gives the words of a response that did not pass through gettext."""
    monkeypatch.setitem(trans_real._translations, LOCALE, Bracketing(LOCALE))
    monkeypatch.setattr(locales, "choose", lambda request, setting: LOCALE)

    def unmarked(response):
        page = soup(response)
        # Text that declares a language of its own is a puzzle's, or a dictionary's.
        for foreign in page.select(f"[lang]:not(html, [lang={LOCALE}]), [name=time_zone]"):
            foreign.clear()
        for code in page.select("[data-join-code]"):
            code.clear()
        texts = [" ".join(page.find_all(string=True)[1 if page.html else 0 :])]
        texts += [tag[name] for name in READ_OUT for tag in page.select(f"[{name}]")]
        texts += [tag["content"] for tag in page.select(DESCRIPTIONS)]
        text, count = " ".join(texts), 1
        while count:
            text, count = re.subn("⟦[^⟦⟧]*⟧", " ", text)
        words = re.findall(r"\b[^\W\d]{2,}\b", re.sub(r"http\S+", "", text).lower())
        codes = Member.objects.values_list("code", flat=True)
        return set(words).difference(DATA.lower().split(), codes)

    return unmarked


def test_the_check_finds_text_that_is_not_marked(unmarked, ann):
    response = ann.get("/help/")
    response.content = response.content.replace(b"</h1>", b'</h1><p title="Plain">Prose</p>')
    assert unmarked(response) == {"plain", "prose"}


@pytest.mark.slow
def test_every_page_and_every_reply_to_a_form_is_marked(clock, unmarked, ann, daily):
    make_language("es", "Español", "ñ", answers="noche")
    paths, found = furnish(ann, daily), {}
    for path in paths:
        found[path] = unmarked(ann.get(path)) | unmarked(Person().get(path, follow=True))
    for route, (path, fields) in filled_forms(ann, paths).items():
        with undone(ann):
            wrong = [dict.fromkeys(fields, text) for text in ("", "7" * 600)]
            replies = [ann.post(path, sent, follow=True) for sent in (fields, fields, *wrong)]
            found[route] = set().union(*map(unmarked, replies))
    clock.shift(timedelta(days=400))
    for path in paths:
        found[f"{path}, a year on"] = unmarked(ann.get(path, follow=True))
    assert {place: sorted(words) for place, words in found.items() if words} == {}


@pytest.mark.parametrize("headers", [None, SCRIPT], ids=["plain", "script"])
def test_every_state_of_a_board_is_marked(clock, unmarked, ann, bob, daily, headers):
    def words_after(person, puzzle, *guesses):
        options = {"headers": headers, "follow": True}
        return set().union(*(unmarked(person.guess(puzzle, word, **options)) for word in guesses))

    refused = ["", "cat", "planet", "zzzzz", "smurf", "cr4ne", "cr ne", "крана", "x" * 99]
    bob.choose(hard_mode="on", own_keyboard="on")
    assert words_after(ann, daily, *refused, *SIX_MISSES) == set()
    assert words_after(bob, daily, "reach", "moist", "trace", "erase", "crane") == set()
    assert words_after(ann, make_custom(daily.language, "apple"), "apple") == set()
    for person in (ann, bob):
        assert unmarked(person.get(f"/p/{daily.pk}/review/")) == set()
        assert unmarked(person.get("/stats/")) == set()


def test_a_clubs_preview_is_marked(unmarked, ann):
    sent = {"name": "Class", "words": "cat, dog\nbird, lamp\nc4, cat\ncat, dog"}
    for options in ({}, {"column": 0}):
        page = ann.post("/clubs/new/", sent | options)
        assert soup(page).select("[data-preview] .faulty")
        assert unmarked(page) == set()


def test_every_error_page_is_marked(unmarked, ann, settings):
    settings.LIMIT_SCALE = 0.03
    lost = [ann.get(f"/p/{'0' * 16}/") for _ in range(2)]
    forged = Person(enforce_csrf_checks=True).post("/create/")
    replies = [*lost, forged, ann.get("/nowhere/"), ann.get("/signin/wrong/")]
    assert [reply.status_code for reply in replies] == [404, 429, 403, 404, 404]
    assert set().union(*map(unmarked, replies)) == set()
