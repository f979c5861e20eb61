"""Stores the senses of an installed WordNet in the database, so that serving needs no files."""

import logging
from pathlib import Path

from django.db.models import QuerySet

from puzzles.db.batches import paced_batches
from puzzles.meanings import wordnet
from puzzles.meanings.wordnet import Sense
from puzzles.models import Dictionary, Language, Meaning, WordList
from puzzles.shipped.manifest import manifest_of

logger = logging.getLogger(__name__)


def wordnet_language(among: QuerySet[Language] | None = None) -> Language | None:
    for language in Language.objects.all() if among is None else among:
        if (manifest := manifest_of(language.code)) and manifest.wordnet:
            return language
    return None


def is_due() -> bool:
    done = Dictionary.objects.values("language")
    lacking = Language.objects.exclude(pk__in=done)
    return wordnet.installed() is not None and wordnet_language(lacking) is not None


def import_once() -> int:
    folder = wordnet.installed()
    if folder is None or not is_due():
        return 0
    try:
        return import_wordnet(folder)
    except (wordnet.Unreadable, OSError) as error:  # The site can run without definitions.
        logger.warning("Definitions were not imported. %s", error)
        return 0


def import_wordnet(folder: Path) -> int:
    language = wordnet_language()
    if language is None:
        return 0
    blocked = language.words.filter(list=WordList.BLOCKED).texts()
    stale = set(Meaning.objects.filter(language=language).values_list("text", flat=True))
    imported = 0
    with wordnet.WordNet(folder, blocked) as dictionary:
        for batch in paced_batches(dictionary.meanings()):
            _store(language, batch)
            stale.difference_update(word for word, _ in batch)
            imported += len(batch)
        for words in paced_batches(stale):
            Meaning.objects.filter(language=language, text__in=words).delete()
        licence = dictionary.licence()
    Dictionary.objects.update_or_create(language=language, defaults={"licence": licence})
    return imported


def _store(language: Language, meanings: list[tuple[str, list[Sense]]]) -> None:
    Meaning.objects.bulk_create(
        [Meaning(language_id=language.pk, text=word, senses=senses) for word, senses in meanings],
        update_conflicts=True,
        unique_fields=["language", "text"],
        update_fields=["senses"],
    )
