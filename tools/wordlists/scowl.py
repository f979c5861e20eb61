"""Builds the English lists from SCOWL, which grades words by how common they are."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from puzzles.shipped.curation import (
    ADDITIONS,
    BLOCKED,
    CURATION,
    SUPPLEMENT,
    UNFAIR,
    UNPLEASANT,
    WORD,
    BadSource,
    read_curation,
    read_source,
)
from puzzles.shipped.manifest import LANGUAGES, read_manifest
from tools.wordlists.checks import Lists, check_curation

ENGLISH = read_manifest(LANGUAGES / "en")

# SCOWL files a word under "english" when every country spells it the same way.
SHARED_SPELLING = "english"
SPELLINGS = (
    SHARED_SPELLING,
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
)
# The higher a SCOWL level, the rarer its words.
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
STEM_LEVEL = 50
ANSWER_LEVEL_BY_LENGTH = {4: 35, 5: 35, 6: 20, 7: 20, 8: 20}

DOUBLED_ENDING = re.compile(r"(.+(.))\2(?:ed|ing)")


def read_scowl(folder: Path, spellings: Iterable[str], top_level: int) -> set[str]:
    words: set[str] = set()
    for spelling in spellings:
        for level in (level for level in LEVELS if level <= top_level):
            path = folder / f"{spelling}-words.{level}"
            if not path.is_file():
                raise BadSource(
                    f"SCOWL is missing: there is no {path}. Install Debian's package "
                    "(apt install scowl), or name its folder with --scowl DIR."
                )
            entries = unicodedata.normalize("NFD", read_source(path))
            unaccented = re.sub("[\u0300-\u036f]", "", entries)
            words.update(filter(WORD.fullmatch, unaccented.splitlines()))
    return words


def looks_inflected(word: str, stems: set[str]) -> bool:
    if word.endswith("ss"):
        return False
    if (doubled := DOUBLED_ENDING.fullmatch(word)) and doubled[1] in stems:
        return True
    return not stems.isdisjoint(ENGLISH.possible_stems(word))


def answer_candidates(scowl: Path) -> set[str]:
    """Find the common, uninflected words that the US and the UK spell alike."""
    stems = read_scowl(scowl, SPELLINGS, STEM_LEVEL)
    return {
        word
        for length, level in ANSWER_LEVEL_BY_LENGTH.items()
        for word in read_scowl(scowl, [SHARED_SPELLING], level)
        if len(word) == length and not looks_inflected(word, stems)
    }


def build(scowl: Path, curation_folder: Path) -> Lists:
    dictionary = read_scowl(scowl, SPELLINGS, max(LEVELS))
    candidates = answer_candidates(scowl)
    curation = {name: read_curation(curation_folder / name) for name in CURATION}
    check_curation(curation, dictionary, candidates, "SCOWL")
    blocked = curation[BLOCKED]
    answers = (candidates | curation[ADDITIONS]) - curation[UNFAIR] - curation[UNPLEASANT] - blocked
    guesses = (dictionary | curation[SUPPLEMENT]) - answers - blocked
    return {"answers": answers, "guesses": guesses, "blocked": blocked}
