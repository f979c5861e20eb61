"""Build a solver from a language's current word lists."""

import hashlib
from functools import cache
from typing import Any

import numpy as np
from django.db.models import Aggregate, QuerySet, TextField
from django.db.models.functions import Mod
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from game.models import Opening
from game.review import queueing
from game.review.patterns import Words, as_words
from game.review.solver import MAX_VOCABULARY, REVISION, Solver
from puzzles.db.locks import DatabaseLock
from puzzles.models import Language, Word, WordList
from puzzles.shipped import curation
from puzzles.shipped.manifest import nearest_manifest, read_list

MAX_ANSWERS = 100_000

_OPENING_SEARCH = DatabaseLock("opening", key=b"opening")


class Unsolvable(Exception):
    """The word lists do not suit the solver. The message tells the player why."""


class Concatenate(Aggregate):
    """Joins words into one string, since fetching many rows is slow while other threads run."""

    function = "GROUP_CONCAT"
    template = "%(function)s(%(expressions)s, '')"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="STRING_AGG")


def solver_for(language: Language, length: int) -> tuple[Solver, str]:
    answers = _answers(language, length)
    others = _sorted_words(_others_to_suggest(language, length), length)
    familiar = forms_of_answers(language.code, length)
    solver = queueing.compute(lambda: Solver(answers, others, familiar))
    digest = hashlib.sha256(f"{REVISION} {len(answers)} {len(familiar)}".encode())
    digest.update(answers.data)
    digest.update(others.data)
    return solver, _opening(solver, language, length, digest.hexdigest())


def _opening(solver: Solver, language: Language, length: int, digest: str) -> str:
    stored = Opening.objects.filter(language=language, length=length, digest=digest)
    if opening := stored.first():
        return opening.word
    with _OPENING_SEARCH.wait():
        if opening := stored.first():
            # Another worker stored the opening while this worker waited for the lock.
            return opening.word
        word = queueing.compute(solver.find_opening)
        Opening.objects.update_or_create(
            language=language, length=length, defaults={"digest": digest, "word": word}
        )
        return word


def _answers(language: Language, length: int) -> Words:
    listed = Word.objects.answers(language, length)
    if listed.count() > MAX_ANSWERS:
        cause = _("%(language)s has over %(most)s answers of %(length)d letters.")
    elif len(answers := _sorted_words(listed, length)):
        return answers
    else:
        cause = _("%(language)s has no answers of %(length)d letters.")
    most = number_format(MAX_ANSWERS, force_grouping=True)
    raise Unsolvable(cause % {"language": language, "length": length, "most": most})


def _others_to_suggest(language: Language, length: int) -> QuerySet[Word]:
    words = Word.objects.filter(language=language, list=WordList.GUESSES, length=length)
    if (step := words.count() // MAX_VOCABULARY + 1) > 1:
        words = words.alias(remainder=Mod("pk", step)).filter(remainder=0)
    return words.exclude(text__in=_unpleasant_words(language.code, length))


@cache
def forms_of_answers(code: str, length: int) -> frozenset[str]:
    """Find the plurals and verb forms of the answers, which count as familiar words."""
    manifest = nearest_manifest(code)
    if not (manifest and manifest.endings):
        return frozenset()
    stems = map(manifest.alphabet.normalise, read_list(manifest.folder, WordList.ANSWERS))
    forms = (form for stem in stems for form in manifest.possible_forms(stem))
    return frozenset(form for form in forms if len(form) == length)


@cache
def _unpleasant_words(code: str, length: int) -> list[str]:
    """List the words that a player may guess, but that the solver must not suggest."""
    manifest = nearest_manifest(code)
    if manifest is None:
        return []
    path = manifest.folder / "curation" / curation.UNPLEASANT
    words = set(curation.read_spellings(path, manifest.alphabet))
    stems = {stem for word in words for stem in (word, word + word[-1])}
    forms = {form for stem in stems for form in manifest.possible_forms(stem)}
    return [word for word in words | forms if len(word) == length]


def _sorted_words(words: QuerySet[Word], length: int) -> Words:
    joined = words.aggregate(joined=Concatenate("text"))["joined"] or ""
    return np.sort(as_words([joined], length), kind="stable")
