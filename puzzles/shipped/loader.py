"""Brings a language's words into line with the lists that this release ships.

The version is stored last, so a load that was interrupted is completed by the next.
"""

import hashlib

from puzzles.alphabet import MAX_LENGTH, MIN_LENGTH, Alphabet, NotALetter
from puzzles.db import queries
from puzzles.db.batches import batches, paced_batches
from puzzles.editing import states
from puzzles.models import DeletedWord, Language, WordList
from puzzles.schedule import dailies
from puzzles.shipped.curation import SHORTEST_BLOCKED
from puzzles.shipped.manifest import FILES, Manifest, read_list
from puzzles.spelling import spell

# In place of a version: the language is to be switched on once its lists are in.
LOADING = "loading"
BATCH_SIZE = 5000

# Each word's list and spelling, by its letters.
Lists = dict[str, tuple[str, str]]


def version_of(manifest: Manifest) -> str:
    files = ((manifest.folder / file).read_bytes() for file in FILES.values())
    return hashlib.sha256(b"\0".join(files)).hexdigest()


def load(manifest: Manifest) -> int:
    """Apply the shipped lists if they are new to this site, and count the words changed."""
    language, version = Language.objects.get(code=manifest.code), version_of(manifest)
    if language.shipped_version == version:
        return 0
    shipped = read_lists(manifest, language.alphabet)
    changed = _correct(language, shipped) + _add(language, shipped)
    dailies.replace_withdrawn_answers(language)
    _finish(language, version)
    return changed


def read_lists(manifest: Manifest, alphabet: Alphabet) -> Lists:
    """As the site's alphabet plays them, since an editor may have given it letters or folds."""
    shipped: Lists = {}
    # If that gives two words the same letters, the later list has them.
    for name in (WordList.GUESSES.value, WordList.ANSWERS.value, WordList.BLOCKED.value):
        plain = (name, "")
        shortest = SHORTEST_BLOCKED if name == WordList.BLOCKED else MIN_LENGTH
        for written in read_list(manifest.folder, name):
            if not written.strip(alphabet.letters):
                shipped[written] = plain
                continue
            try:
                word = spell(alphabet, written, phrases=False)
            except NotALetter:
                continue
            if shortest <= len(word.letters) <= MAX_LENGTH:
                shipped[word.letters] = (name, word.spelling)
    return shipped


def missing(language: Language, shipped: Lists) -> set[str]:
    """The shipped words that are on no list, and that no editor has deleted."""
    deleted = DeletedWord.objects.filter(language=language).values_list("text", flat=True)
    return shipped.keys() - language.words.texts() - set(deleted)


def _correct(language: Language, shipped: Lists) -> int:
    untouched = language.words.filter(is_shipped=True, is_edited=False)
    outdated = [
        text
        for text, name, spelling in untouched.values_list("text", "list", "spelling").iterator()
        if shipped.get(text) != (name, spelling)
    ]
    for batch in paced_batches(outdated):
        with dailies.locked_schedule(language):
            old, new = states.read(language.pk, batch), {}
            # An editor may have changed some of them meanwhile.
            for text in (text for text in batch if not old[text].is_edited):
                if text in shipped:
                    name, spelling = shipped[text]
                    new[text] = old[text]._replace(list=name, spelling=spelling)
                else:
                    new[text] = states.ABSENT
            states.write(language.pk, new, old)
    return len(outdated)


def _add(language: Language, shipped: Lists) -> int:
    new = sorted(missing(language, shipped))
    # On a new site there are no guesses to pause for.
    in_batches = paced_batches if Language.objects.enabled().exists() else batches
    for batch in in_batches(new, BATCH_SIZE):
        queries.add_shipped_words(language.pk, [(word, *shipped[word]) for word in batch])
    return len(new)


def _finish(language: Language, version: str) -> None:
    with dailies.locked_schedule(language):
        language.refresh_from_db()
        if language.shipped_version == LOADING:
            language.is_enabled = True
            language.is_default |= not Language.objects.filter(is_default=True).exists()
        language.shipped_version = version
        language.save()
