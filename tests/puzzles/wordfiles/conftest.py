from functools import cache

import pytest

from puzzles import words
from puzzles.shipped.loader import read_lists
from puzzles.shipped.manifest import manifest_of


@cache
def shipped_words(code):
    manifest = manifest_of(code)
    return frozenset(read_lists(manifest, manifest.alphabet))


@pytest.fixture(autouse=True)
def _shipped_dictionaries(monkeypatch):
    """Look words up in the shipped files, since loading them into a database is slow."""

    def lists_of(language, wanted):
        return dict.fromkeys(shipped_words(language.code).intersection(wanted), "guesses")

    monkeypatch.setattr(words, "lists_of", lists_of)


@pytest.fixture(params=["dictionary", "alphabet only"])
def _with_and_without_a_dictionary(request, monkeypatch, _shipped_dictionaries):
    if request.param == "alphabet only":
        monkeypatch.setattr(words, "lists_of", lambda language, wanted: {})
