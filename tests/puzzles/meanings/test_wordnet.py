import os
import re

import pytest

from puzzles.meanings import wordnet
from tests.puzzles.meanings.support import Synset, write_wordnet


def meanings(folder, *synsets, **options):
    with wordnet.WordNet(write_wordnet(folder, *synsets, **options), ["smurf"]) as dictionary:
        return dict(dictionary.meanings())


def glosses(folder, *synsets):
    return [sense["gloss"] for sense in meanings(folder, *synsets).get("blick", [])]


def test_gives_the_commonest_sense_of_each_part_of_speech_without_examples(folder):
    found = meanings(
        folder,
        Synset("blick", 'a small hat; a cap; "he wore a blick"', sightings=2),
        Synset("blick", "a large hat", sightings=1),
        Synset("blick", "to doff a hat", "verb", sightings=4),
        Synset("blick(p)", "hatted", "adjective"),
    )
    assert found["blick"] == [
        {"part": "noun", "gloss": "a small hat; a cap"},
        {"part": "verb", "gloss": "to doff a hat"},
        {"part": "adjective", "gloss": "hatted"},
    ]


def test_a_clearly_commoner_part_of_speech_comes_first(folder):
    found = glosses(folder, Synset("blick", "a hat"), Synset("blick", "to doff", "verb", 40))
    assert found == ["to doff", "a hat"]


def test_of_unsighted_senses_prefers_one_that_the_word_heads(folder):
    assert glosses(folder, Synset("warden blick", "a guard"), Synset("blick", "a hat")) == ["a hat"]


@pytest.mark.parametrize(
    "unwanted",
    [
        Synset("Blick", "a poet"),
        Synset("blick", "a rude thing", usage="obscenity"),
        Synset("blick", "a rude thing", usage="ethnic_slur"),
        Synset("other blick", "a rude thing", usage="disparagement", of_word=2),
        Synset("blick", "an offensive name for a gnome"),
        Synset("blick", "(often derogatory) a gnome"),
        Synset("blick", "a kind of smurf"),
        Synset("blick", "an ugly old woman in a hat"),
        Synset("blick", "a hat of the Eskimos"),
    ],
    ids=repr,
)
def test_skips_names_and_offensive_senses(folder, unwanted):
    unwanted = unwanted._replace(sightings=9)
    assert glosses(folder, unwanted) == []
    assert glosses(folder, unwanted, Synset("blick", "a hat")) == ["a hat"]


@pytest.mark.parametrize(
    "innocent",
    [
        Synset("blick", "a hat", usage="colloquialism"),
        Synset("blick other", "a hat", usage="obscenity", of_word=2),
        Synset("blick", "an offensive smell"),
        Synset("blick", "a woman who makes ugly hats"),
    ],
    ids=repr,
)
def test_keeps_senses_that_only_look_marked(folder, innocent):
    assert glosses(folder, innocent) == [innocent.gloss]


@pytest.mark.parametrize(
    "coarse", [Synset("blick smurf", "to swear", "verb"), Synset("blick", "slang for cash")]
)
def test_a_coarse_sense_is_a_last_resort(folder, coarse):
    assert glosses(folder, coarse, Synset("blick", "a hat")) == ["a hat"]
    assert glosses(folder, coarse) == [coarse.gloss]


def test_leaves_out_what_cannot_be_played(folder):
    found = meanings(folder, Synset("blick ox top_hat b-lick blickblickblick", "a hat"))
    assert list(found) == ["blick"]


def test_an_irregular_form_gets_its_bases_sense_after_its_own(folder):
    found = meanings(
        folder,
        Synset("blick", "a hat"),
        Synset("blick", "to doff", "verb"),
        Synset("black", "bare-headed", "adjective"),
        irregular_verbs="black blick\nblucken blick\nlost nothing\n",
    )
    doff = {"part": "verb", "gloss": "to doff", "base": "blick"}
    assert found["blucken"] == [doff]
    assert found["black"] == [{"part": "adjective", "gloss": "bare-headed"}, doff]
    assert "lost" not in found


def test_skips_a_sense_whose_key_is_listed(folder, monkeypatch):
    monkeypatch.setattr(wordnet, "DEMEANING_SENSES", folder / "keys.txt")
    wordnet.DEMEANING_SENSES.write_text("blick%1:03:00::  # Not blick%2:03:00::")
    found = glosses(folder, Synset("blick", "a hat"), Synset("blick", "to doff", "verb"))
    assert found == ["to doff"]


@pytest.fixture(scope="module")
def installed():
    if (folder := wordnet.installed()) is None:
        problem = "WordNet is not installed: apt install wordnet-base wordnet-sense-index"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(problem)
    return folder


@pytest.fixture(scope="module")
def all_senses(installed):
    with wordnet.WordNet(installed) as dictionary:
        return dict(dictionary.meanings())


def test_every_listed_key_is_one_of_wordnets(installed):
    keys = {word for word in wordnet.DEMEANING_SENSES.read_text().split() if "%" in word}
    assert keys
    assert keys - set((installed / "index.sense").read_text().split()) == set()


@pytest.mark.slow
def test_the_installed_wordnet_demeans_nobody_with_these_words(all_senses):
    assert "fox" in all_senses["vixen"][0]["gloss"]
    for word in ["vixen", "scold", "brave", "igloo", "kayak", "jilt", "lovely", "bunny", "mute"]:
        shown = " ".join(sense["gloss"] for sense in all_senses.get(word, []))
        assert not re.search("woman|girl|Indian|Eskimo|waitress|deaf", shown), word


def test_the_installed_wordnet_explains_no_insult_in_insulting_words(all_senses):
    for word in ["hussy", "sissy", "wench", "moron", "savage"]:
        shown = " ".join(sense["gloss"] for sense in all_senses.get(word, []))
        assert not re.search("adulterer|feminine|prostitute|subnormal|uncivilized people", shown), (
            word
        )


def test_the_installed_wordnet_knows_what_a_crane_is(installed, all_senses):
    noun, verb = all_senses["crane"]
    with wordnet.WordNet(installed) as dictionary:
        assert "Princeton University" in dictionary.licence()
    assert "bird" in noun["gloss"] or "lift" in noun["gloss"]
    assert verb["part"] == "verb"


def test_a_closing_note_on_usage_is_left_out(folder):
    gloss = "a hat (of felt); (`blick' is often used where `hat' would serve); \"my blick\""
    assert glosses(folder, Synset("blick", gloss)) == ["a hat (of felt)"]
