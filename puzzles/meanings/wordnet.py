"""Reads an installed WordNet 3, whose files wndb(5WN) and senseidx(5WN) describe.

The sense index is sorted by word and points into the data files by offset, so a word at a
time is enough in memory.
"""

import os
import re
from collections.abc import Collection, Iterator
from contextlib import ExitStack
from itertools import groupby, takewhile
from pathlib import Path
from typing import NamedTuple, NotRequired, Self, TypedDict

from puzzles.alphabet import MAX_LENGTH, MIN_LENGTH

DEBIAN_FOLDER = Path("/usr/share/wordnet")
# This maps each part of speech to its name in WordNet's files, in a dictionary's usual order.
PARTS = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
FILES = ["index.sense", *(f"data.{name}" for name in PARTS.values())]
DEMEANING_SENSES = Path(__file__).with_name("demeaning-senses.txt")
# WordNet's corpus is small, so lower counts are ignored. It has CRANE only as a verb, twice.
MIN_OCCURRENCES = 5

_PART_BY_CODE = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
_PLAYABLE = re.compile(f"[a-z]{{{MIN_LENGTH},{MAX_LENGTH}}}")
# This matches a usage note at the end of a gloss, such as ('relationship' is often used where…).
_USAGE_NOTE = re.compile(r"[;,]? +\('[^']+' (is|are|was) [^()]*\)$")
_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
# Many offensive senses are marked only by words in their gloss. The pattern must not match an
# ordinary use of those words, such as "offensive to the mind".
_RUDE = "offensive|derogatory|disparaging|pejorative|vulgar|obscene"
_MARKED_IN_WORDS = re.compile(
    rf"\b({_RUDE})\)? (\w+ )?(slang|term|name|word|epithet|reference)s?\b"
    rf"|\((\w+,? )*({_RUDE}|pejoratively|slur)( and \w+| of a \w+)?\)"
    r"|\b(regarded as|considered) offensive|\bused (disparagingly|derogatorily|pejoratively)"
)
# These senses are dated or demeaning, but not marked. The file DEMEANING_SENSES lists more.
_DEMEANING = re.compile(
    r"\bEskimos?\b|\bNegro|mentally (irregular|deficient|retarded)"
    r"|\(especially a woman\)|\(young\) woman|attractive young women|dangerously seductive"
    r"|\b(ugly|malicious|scolding|nagging|ill-tempered|bad-tempered|unpleasant|unattractive|dirty"
    r"|slovenly|immoral|seductive|promiscuous) ([\w-]+ ){0,3}(woman|women|girl|wife)\b"
)
# WordNet does not mark these coarse senses. They are shown only for a word that has no other.
_COARSE = re.compile(
    r"\bslang\b|^informal term|street name|\bsexual|sex (appeal|act)|\bhave sex|homosexual"
    r"|masturbat|ejaculat|copulat|genital|penis|vagina|prostitut|promiscu|effemina|\bbreasts"
    r"|excrement|feces|defecat|urinat|\bheroin\b|cocaine|marijuana|recreational drug|"
    r"buttocks|retarded"
)


class Unreadable(Exception):
    """WordNet's files are damaged. The message tells an operator the cause."""


class Sense(TypedDict):
    part: str
    gloss: str
    # This is the base word of an inflected form, such as TAKE for TAKEN.
    base: NotRequired[str]


class _Entry(NamedTuple):
    word: str
    part: str
    rank: int
    offset: int
    occurrences: int
    key: str


class _Synset(NamedTuple):
    words: list[str]
    # Each pair is a usage label's offset and the number of the word it applies to (0 for all).
    usages: list[tuple[int, int]]
    gloss: str


def installed() -> Path | None:
    folders = [Path(os.environ.get("WNSEARCHDIR") or DEBIAN_FOLDER), DEBIAN_FOLDER]
    return next((folder for folder in folders if not missing_files(folder)), None)


def missing_files(folder: Path) -> list[str]:
    return [name for name in FILES if not (folder / name).is_file()]


def _sense_keys(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {key for line in lines for key in line.partition("#")[0].split()}


class WordNet:
    """A context manager that reads WordNet, leaving out any gloss with a `blocked` word in it."""

    def __init__(self, folder: Path, blocked: Collection[str] = ()) -> None:
        self._folder = folder
        self._blocked = frozenset(blocked)
        self._demeaning = _sense_keys(DEMEANING_SENSES)
        self._files = ExitStack()

    def __enter__(self) -> Self:
        self._data = {
            part: self._files.enter_context((self._folder / f"data.{name}").open("rb"))
            for part, name in PARTS.items()
        }
        return self

    def __exit__(self, *_: object) -> None:
        self._files.close()

    def licence(self) -> str:
        head = takewhile(lambda line: line.startswith("  "), self._lines("data.noun"))
        lines = "\n".join(line.strip().lstrip("0123456789").strip() for line in head)
        return "\n\n".join(" ".join(block.split()) for block in lines.split("\n\n"))

    def meanings(self) -> Iterator[tuple[str, list[Sense]]]:
        try:
            yield from self._meanings()
        except (ValueError, LookupError) as error:
            raise Unreadable(f"The files in {self._folder} are damaged: {error}.") from error

    def _meanings(self) -> Iterator[tuple[str, list[Sense]]]:
        forms_of = self._irregular_forms()
        forms = {form for listed in forms_of.values() for form in listed}
        # An irregular form has its own senses and its base word's, which lie apart in the index. So
        # these forms are held back until the whole index has been read.
        waiting: dict[str, dict[str, Sense]] = {form: {} for form in sorted(forms)}
        for word, entries in groupby(self._entries(), key=lambda entry: entry.word):
            senses = self._senses(list(entries))
            for sense in senses:
                for form in forms_of.get((word, sense["part"]), ()):
                    waiting[form].setdefault(sense["part"], {**sense, "base": word})
            if word in waiting:
                waiting[word].update((sense["part"], sense) for sense in senses)
            elif senses:
                yield word, senses
        for form, by_part in waiting.items():
            if by_part:
                yield form, sorted(by_part.values(), key=lambda sense: "base" in sense)

    def _senses(self, entries: list[_Entry]) -> list[Sense]:
        usable = self._inoffensive_senses(entries)
        plain = [(entry, synset) for entry, synset in usable if not self._is_coarse(synset)]
        glosses: dict[str, str] = {}
        for entry, synset in plain or usable[:1]:
            glosses.setdefault(entry.part, _USAGE_NOTE.sub("", synset.gloss))

        def commonest_first(part: str) -> int:
            occurrences = sum(entry.occurrences for entry in entries if entry.part == part)
            return -occurrences if occurrences >= MIN_OCCURRENCES else 0

        parts = sorted((part for part in PARTS if part in glosses), key=commonest_first)
        return [{"part": part, "gloss": glosses[part]} for part in parts]

    def _inoffensive_senses(self, entries: list[_Entry]) -> list[tuple[_Entry, _Synset]]:
        kept = (entry for entry in entries if entry.key not in self._demeaning)
        found = [(entry, self._synset(entry.part, entry.offset)) for entry in kept]
        # WordNet orders senses that its corpus lacks at random. The first synonym is a better
        # guide: SCREW heads the synonyms for the fastener, but not those for a prison guard.
        found.sort(key=lambda f: (-f[0].occurrences, f[1].words[0] != f[0].word, f[0].rank))
        return [
            (entry, synset)
            for entry, synset in found
            # Names have capitals: Stephen Crane is WordNet's first noun for CRANE.
            if entry.word in synset.words and not self._is_offensive(entry.word, synset)
        ]

    def _is_coarse(self, synset: _Synset) -> bool:
        return bool(_COARSE.search(synset.gloss)) or not self._blocked.isdisjoint(synset.words)

    def _is_offensive(self, word: str, synset: _Synset) -> bool:
        usages = [at for at, of in synset.usages if of in (0, synset.words.index(word) + 1)]
        return (
            any(_OFFENSIVE_USAGES.intersection(self._synset("noun", at).words) for at in usages)
            or bool(_MARKED_IN_WORDS.search(synset.gloss) or _DEMEANING.search(synset.gloss))
            or not self._blocked.isdisjoint(re.findall("[a-z]+", synset.gloss.lower()))
        )

    def _synset(self, part: str, offset: int) -> _Synset:
        self._data[part].seek(offset)
        head, _, text = self._data[part].readline().decode().partition(" | ")
        fields = head.split()
        if not fields or fields[0] != f"{offset:08}":
            raise ValueError(f"no {part} begins at byte {offset}")
        end = 4 + 2 * int(fields[3], 16)
        # An adjective may carry its position in brackets: alive(p).
        words = [word.partition("(")[0] for word in fields[4:end:2]]
        usages = [
            (int(fields[at + 1]), int(fields[at + 3][:2], 16))
            for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            if fields[at] == ";u"
        ]
        definition = re.split(r'[;:] *(?:e\.g\.,? *)?"', text)[0]
        return _Synset(words, usages, definition.strip(" ;:\r\n").replace("`", "'"))

    def _entries(self) -> Iterator[_Entry]:
        for line in self._lines("index.sense"):
            word, _, rest = line.partition("%")
            if _PLAYABLE.fullmatch(word):
                key, offset, rank, occurrences = rest.split()
                part = _PART_BY_CODE[key[0]]
                yield _Entry(word, part, int(rank), int(offset), int(occurrences), f"{word}%{key}")

    def _irregular_forms(self) -> dict[tuple[str, str], list[str]]:
        forms: dict[tuple[str, str], list[str]] = {}
        for part, name in PARTS.items():
            if (self._folder / f"{name}.exc").is_file():
                for form, base, *_ in map(str.split, self._lines(f"{name}.exc")):
                    if form != base and _PLAYABLE.fullmatch(form):
                        forms.setdefault((base, part), []).append(form)
        return forms

    def _lines(self, name: str) -> Iterator[str]:
        with (self._folder / name).open(encoding="utf-8", errors="replace") as lines:
            yield from lines
