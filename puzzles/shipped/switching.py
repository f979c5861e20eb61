"""Switching a shipped language on: at start-up, by a command, or behind an admin's page."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from django.db import connections

from puzzles.db.locks import DatabaseLock
from puzzles.editing import EditRefused
from puzzles.editing.languages import listed
from puzzles.models import Language, WordList
from puzzles.shipped import loader
from puzzles.shipped.manifest import Manifest, manifest_of

logger = logging.getLogger(__name__)

# For a site that has no shipped language and asks for none.
FALLBACK = "en"
BUSY = "Another language is being loaded. Try again when it is done."
_LOCK = DatabaseLock("languages", key=b"wordload")

Say = Callable[[str], None]


def on_this_site() -> dict[Language, Manifest]:
    """The languages that have shipped words, in the order in which they were added."""
    languages = Language.objects.exclude(shipped_version="").order_by("pk")
    return {each: manifest for each in languages if (manifest := manifest_of(each.code))}


def prepare(wanted: Sequence[str], say: Say) -> None:
    """Add the wanted languages that are new, finish interrupted loads, and apply corrections."""
    present = {language.code for language in on_this_site()}
    for code in wanted or ([] if present else [FALLBACK]):
        if code not in present and (manifest := manifest_of(code)):
            try:
                if told := forecast(manifest):
                    say(told)
                _begin(manifest)
            except EditRefused as refusal:  # No reason to keep the game from starting.
                say(str(refusal))
    for language, manifest in on_this_site().items():
        if language.shipped_version != loader.version_of(manifest):
            with _LOCK.wait():
                if changed := loader.load(manifest):
                    say(f"Loaded {changed:,} shipped words in {language}.")


def forecast(manifest: Manifest) -> str:
    """What the lists would add to a language of this code that an admin made, if there is one."""
    own = _own_language(manifest)
    if own is None:
        return ""
    shipped = loader.read_lists(manifest, own.alphabet)
    new = Counter(shipped[word][0] for word in loader.missing(own, shipped))
    counts = ", ".join(f"{new[name]:,} to {label}" for name, label in WordList.choices)
    return (
        f"This site has its own {own} ({own.code}). Its words ({own.words.count():,}), games and "
        f"settings stay as they are. The shipped lists add {counts}."
    )


def switch_on(manifest: Manifest) -> int:
    """Load a language, once no other is being loaded, and count the words changed."""
    with _LOCK.wait():
        _begin(manifest)
        return loader.load(manifest)


def start(manifest: Manifest) -> None:
    """Like `switch_on`, but return as soon as the load has begun, or raise `EditRefused`."""
    begun: Future[None] = Future()

    def run() -> None:
        try:
            with _LOCK.take_or_refuse(EditRefused(BUSY)):
                _begin(manifest)
                begun.set_result(None)
                loader.load(manifest)
        except Exception as error:
            if begun.done():
                logger.exception("%s was not loaded to the end.", manifest.name)
            else:
                begun.set_exception(error)

    _in_background(run)
    begun.result()


def is_busy() -> bool:
    try:
        with _LOCK.take_or_refuse(EditRefused(BUSY)):
            return False
    except EditRefused:
        return True


def _in_background(job: Callable[[], None]) -> None:
    def run() -> None:
        job()
        connections.close_all()

    threading.Thread(target=run, name="loader", daemon=True).start()


def _own_language(manifest: Manifest) -> Language | None:
    own = Language.objects.filter(code=manifest.code, shipped_version="").first()
    if own and own.is_series:
        raise EditRefused(f"{manifest.name} cannot be added: the series {own} has its code.")
    if own and (lacking := [letter for letter in manifest.letters if letter not in own.letters]):
        raise EditRefused(
            f"The shipped words cannot be added to this site’s own {own} ({own.code}): "
            f"its alphabet lacks {listed(lacking)}. Add those letters to it, and try again."
        )
    return own


def _begin(manifest: Manifest) -> None:
    _own_language(manifest)
    Language.objects.update_or_create(
        code=manifest.code,
        defaults={"shipped_version": loader.LOADING},
        create_defaults={"shipped_version": loader.LOADING, **manifest.language_fields},
    )
