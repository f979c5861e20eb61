"""A solver for the word lists as they are at this moment."""

import hashlib
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np
from django.core.cache import cache as openings
from django.db.models import Aggregate, QuerySet, TextField
from django.db.models.functions import Mod

from game.review.patterns import Words, as_words
from game.review.solver import MAX_VOCABULARY, Solver
from puzzles.meanings import is_english
from puzzles.models import Language, Word, WordList
from puzzles.shipped import build

MAX_ANSWERS = 100_000


class Unsolvable(Exception):
    """The message names the cause."""


class Joined(Aggregate):
    """Words as one string. Fetching them as rows would compete with other threads at each row."""

    function = "GROUP_CONCAT"
    template = "%(function)s(%(expressions)s, '')"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="STRING_AGG")


@dataclass(frozen=True)
class Lists:
    """The words of one length, run together."""

    length: int
    answers: str
    others: str

    @classmethod
    def read(cls, language: Language, length: int) -> Self:
        answers = Word.objects.answers(language, length)
        if not (count := answers.count()):
            raise Unsolvable(f"{language} has no answers of {length} letters.")
        if count > MAX_ANSWERS:
            raise Unsolvable(f"{language} has over {MAX_ANSWERS:,} answers of {length} letters.")
        return cls(length, _joined(answers), _joined(_others_to_suggest(language, length)))

    def solver(self) -> tuple[Solver, str]:
        """A solver and its opening, which is cached under a digest of the words themselves."""
        answers, others = self._sorted(self.answers), self._sorted(self.others)
        digest = hashlib.sha256(answers.data)
        digest.update(others.data)
        key = f"opening:{self.length}:{len(answers)}:{digest.hexdigest()}"
        solver = Solver(answers, others)
        return solver, str(openings.get_or_set(key, solver.find_opening, timeout=None))

    def _sorted(self, joined: str) -> Words:
        return np.sort(as_words([joined], self.length), kind="stable")


def _others_to_suggest(language: Language, length: int) -> QuerySet[Word]:
    words = Word.objects.filter(language=language, list=WordList.GUESSES, length=length)
    if (step := words.count() // MAX_VOCABULARY + 1) > 1:
        words = words.alias(remainder=Mod("pk", step)).filter(remainder=0)
    if is_english(language):
        words = words.exclude(text__in=_unpleasant(length))
    return words


@cache
def _unpleasant(length: int) -> list[str]:
    """Words that a player may guess, but that the site should not put to them."""
    words = build.read_curation(build.ENGLISH / "curation" / build.UNPLEASANT)
    stems = {stem for word in words for stem in (word, word + word[-1])}
    forms = {
        stem.removesuffix(dropped) + ending
        for stem in stems
        for ending, dropped in build.ENDINGS
        if stem.endswith(dropped)
    }
    return [word for word in words | forms if len(word) == length]


def _joined(words: QuerySet[Word]) -> str:
    return words.aggregate(joined=Joined("text"))["joined"] or ""
