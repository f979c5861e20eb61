"""The shipped English lists, and the build that makes them."""

import gzip
import re
from collections import Counter
from itertools import combinations, product

import pytest

from puzzles.shipped.curation import (
    ADDITIONS,
    BLOCKED,
    CURATION,
    SUPPLEMENT,
    UNFAIR,
    UNPLEASANT,
    read_curation,
)
from puzzles.shipped.manifest import FILES, read_list
from tests.puzzles.shipped.support import ENGLISH
from tools.wordlists import command, scowl

NAMES = ("answers", "guesses", "blocked")


def read_lists(folder):
    return {name: set(read_list(folder, name)) for name in NAMES}


def curated(name):
    return read_curation(ENGLISH / "curation" / name)


def words(text):
    return set(text.split())


@pytest.fixture(scope="module")
def shipped():
    return read_lists(ENGLISH)


class TestShippedLists:
    @pytest.mark.parametrize("name", NAMES)
    def test_each_is_sorted_plain_words_one_to_a_line(self, name):
        data = (ENGLISH / FILES[name]).read_bytes()
        *lines, after_last = (gzip.decompress(data) if name == "guesses" else data).split(b"\n")
        assert after_last == b""
        assert [line for line in lines if not re.fullmatch(rb"[a-z]{3,12}", line)] == []
        assert lines == sorted(set(lines))

    @pytest.mark.parametrize(("first", "second"), list(combinations(NAMES, 2)))
    def test_no_word_is_on_two_lists(self, shipped, first, second):
        assert shipped[first] & shipped[second] == set()

    def test_there_are_enough_answers_of_each_length(self, shipped):
        counts = Counter(map(len, shipped["answers"]))
        assert sorted(counts) == [4, 5, 6, 7, 8]
        assert counts[5] >= 1800
        assert min(counts.values()) >= 600

    def test_there_are_guesses_of_every_length(self, shipped):
        counts = Counter(map(len, shipped["answers"] | shipped["guesses"]))
        assert sorted(counts) == list(range(3, 13))
        assert counts[5] >= 11_000

    @pytest.mark.parametrize(
        "examples",
        [
            "crane apple abbey erase abide speed trace store reach about adopt raise",
            "tease alley arena eerie bobby spelt built words title false",
            "admin cyber intro maths wifi vlog vlogs vlogging",
            "color colour fiber fibre cafe",
            "botox spork sporks fudgy ponzu soare roate",
            "ube oreo plushie dubstep taekwondo autocorrect",
        ],
    )
    def test_everyday_words_can_be_guessed(self, shipped, examples):
        assert words(examples) - shipped["answers"] - shipped["guesses"] == set()

    def test_names_cannot_be_guessed(self, shipped):
        assert words("priya london") & (shipped["answers"] | shipped["guesses"]) == set()

    def test_common_words_are_answers(self, shipped):
        assert words("crane pixel sushi thing speed giraffe") - shipped["answers"] == set()

    @pytest.mark.parametrize(
        "examples",
        ["unman haler", "slave lynch", "words baked going geese", "color fibre", "prick chink"],
    )
    def test_unfair_and_unpleasant_words_are_only_guesses(self, shipped, examples):
        assert words(examples) - shipped["guesses"] == set()

    def test_obscenities_are_blocked_with_their_inflections(self, shipped):
        assert words("shit shits shitting fuck fucked fucking") - shipped["blocked"] == set()

    def test_the_curation_lists_are_applied(self, shipped):
        assert curated(ADDITIONS) - shipped["answers"] == set()
        assert (curated(UNFAIR) | curated(UNPLEASANT)) - shipped["guesses"] == set()
        assert curated(SUPPLEMENT) - shipped["answers"] - shipped["guesses"] == set()
        assert curated(BLOCKED) == shipped["blocked"]

    @pytest.mark.parametrize(
        "credit",
        [
            "Copyright 2000-2018 by Kevin Atkinson",
            "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.",
            "Copyright 1997 by Princeton University",
            "Copyright 1993, Geoff Kuenning",
            "model-labelled",
        ],
    )
    def test_the_notice_gives_credit(self, credit):
        assert credit in (ENGLISH / "NOTICE.txt").read_text()


class TestBuild:
    @pytest.fixture(autouse=True)
    def sources(self, tmp_path):
        self.folder = tmp_path
        self.scowl = tmp_path / "scowl"
        self.scowl.mkdir()
        for spelling, level in product(scowl.SPELLINGS, scowl.LEVELS):
            (self.scowl / f"{spelling}-words.{level}").touch()
        (tmp_path / "curation").mkdir()
        self.curate(dict.fromkeys(CURATION, ""))

    def add_to_scowl(self, name, text):
        (self.scowl / name).write_text("\n".join(text.split()) + "\n", encoding="utf-8")

    def curate(self, texts):
        for name, text in texts.items():
            (self.folder / "curation" / name).write_text(text, encoding="utf-8")

    def run(self):
        command.main(["--scowl", str(self.scowl), "--folder", str(self.folder)])
        return read_lists(self.folder)

    def test_lists_are_written_sorted_with_accents_folded(self):
        self.add_to_scowl("english-words.10", "zebra café apple")
        self.run()
        assert (self.folder / "answers.txt").read_bytes() == b"apple\ncafe\nzebra\n"

    def test_only_plain_words_up_to_level_80_are_taken(self):
        self.add_to_scowl("english-words.80", "ox cat cat's Paris abbreviation abbreviations")
        self.add_to_scowl("english-words.95", "aalii")
        self.add_to_scowl("english-abbreviations.10", "blvd")
        assert self.run()["guesses"] == words("cat abbreviation")

    def test_longer_answers_must_be_more_common(self):
        self.add_to_scowl("english-words.20", "cat garden beautiful")
        self.add_to_scowl("english-words.35", "otter abacus")
        self.add_to_scowl("english-words.40", "stoat")
        assert self.run()["answers"] == words("garden otter")

    def test_national_spellings_are_only_guesses(self):
        self.add_to_scowl("american-words.10", "color")
        self.add_to_scowl("british-words.10", "colour")
        assert self.run()["guesses"] == words("color colour")

    def test_inflections_are_only_guesses(self):
        inflections = "bakes baked baking boxes boxed boxing cries cried hopped hopping tying"
        self.add_to_scowl("english-words.10", f"bake box cry hop tie bras brass {inflections}")
        assert self.run()["answers"] == words("bake bras brass")

    def test_curation_moves_words_between_the_lists(self):
        self.add_to_scowl("english-words.10", "apple haler slave frack")
        self.add_to_scowl("english-words.50", "pixel")
        self.curate(
            {
                SUPPLEMENT: "# Modern\nwifi umami  # a taste\n",
                ADDITIONS: "pixel\numami",
                UNFAIR: "haler",
                UNPLEASANT: "slave",
                BLOCKED: "frack smeg",
            }
        )
        assert self.run() == {
            "answers": words("apple pixel umami"),
            "guesses": words("haler slave wifi"),
            "blocked": words("frack smeg"),
        }

    @pytest.mark.parametrize(
        ("texts", "message"),
        [
            ({SUPPLEMENT: "apple"}, "already in SCOWL: apple"),
            ({ADDITIONS: "apple"}, "already an answer: apple"),
            ({ADDITIONS: "appel"}, f"in neither SCOWL nor {SUPPLEMENT}: appel"),
            ({ADDITIONS: "cat"}, "not 4-8 letters long: cat"),
            ({UNFAIR: "pixel"}, f"{UNFAIR}: would not be an answer anyway: pixel"),
            ({UNPLEASANT: "pixel"}, f"{UNPLEASANT}: would not be an answer anyway: pixel"),
            ({UNFAIR: "apple", UNPLEASANT: "apple"}, f"both {UNFAIR} and {UNPLEASANT}: apple"),
            ({ADDITIONS: "pixel", BLOCKED: "pixel"}, f"both {ADDITIONS} and {BLOCKED}: pixel"),
            ({SUPPLEMENT: "wifi", BLOCKED: "wifi"}, f"both {SUPPLEMENT} and {BLOCKED}: wifi"),
            ({SUPPLEMENT: "wifi\nwifi"}, "line 2: wifi is listed twice"),
            ({SUPPLEMENT: "Wi-Fi"}, "line 1: Wi-Fi is not 3-12 letters"),
        ],
    )
    def test_a_faulty_entry_is_named_and_nothing_is_written(self, texts, message):
        self.add_to_scowl("english-words.10", "apple cat")
        self.add_to_scowl("english-words.50", "pixel")
        self.curate(texts)
        with pytest.raises(SystemExit, match=re.escape(message)):
            self.run()
        assert list(self.folder.glob("*.txt*")) == []

    def test_a_missing_scowl_says_how_to_get_it(self):
        self.scowl = self.folder / "nowhere"
        with pytest.raises(SystemExit, match=r"SCOWL is missing.*nowhere.*apt install scowl"):
            self.run()

    def test_a_file_in_another_encoding_is_named(self):
        (self.scowl / "english-words.10").write_bytes("café\n".encode("latin-1"))
        with pytest.raises(SystemExit, match=r"english-words\.10 is not UTF-8"):
            self.run()
