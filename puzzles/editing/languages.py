"""Checks on a language's alphabet, folds and keyboard, and on its stored spellings.

Typing a word as it is shown must give the letters that it is played as.
"""

import re
import unicodedata
from collections.abc import Iterable

from django.db.models import Q, QuerySet

from puzzles import writing_systems
from puzzles.alphabet import Alphabet, NotALetter
from puzzles.db.batches import batches
from puzzles.editing import EditRefused
from puzzles.models import Language, Word
from puzzles.spelling import spell

MIN_LETTERS = 5
MAX_LETTERS = 60
# These limits fit a keyboard on a 320 px phone. Enter and Delete share the last row.
MAX_KEYS = 12
MAX_KEYS_IN_LAST_ROW = 9
MAX_ROWS = 6
MAX_FOLDS = 40
MAX_FOLD_SIDE = 3


def read_alphabet(typed: str, stored: str = "") -> str:
    typed = unicodedata.normalize("NFC", typed)
    # An alphabet with İ or ı follows Turkish rules, in which I is the capital of ı.
    letters = _letters_in(typed, Alphabet("ı" if {"İ", "ı"} & set(typed) else ""))
    for letter in letters:
        if letter not in stored:
            _check_letter(letter)
    if repeated := _repeated(letters):
        raise EditRefused(_why_repeated(typed, repeated))
    if len(set(map(writing_systems.direction_of, letters.replace("ʼ", "")))) > 1:
        raise EditRefused("Some of these letters run from left to right and some the other way.")
    if not MIN_LETTERS <= len(letters) <= MAX_LETTERS:
        raise EditRefused(
            f"An alphabet has {MIN_LETTERS} to {MAX_LETTERS} letters, not {len(letters)}."
        )
    capitals = Alphabet(letters).upper(letters)
    if alike := [
        c for c, shown in zip(letters, capitals, strict=True) if capitals.count(shown) > 1
    ]:
        raise EditRefused(
            f"Tiles show capitals, where these would look the same: {listed(alike)}. Keep one."
        )
    return letters


def _check_letter(letter: str) -> None:
    if unicodedata.category(letter).startswith("M"):
        raise EditRefused(
            f"The mark ◌{letter} does not join its letter to make one character, "
            "so the two cannot share a tile."
        )
    if not letter.isalpha():
        name = letter if letter.isprintable() else f"the hidden character U+{ord(letter):04X}"
        raise EditRefused(f"Only letters, please: {name} is not one.")
    if "HANGUL" in unicodedata.name(letter, ""):
        raise EditRefused(
            "Korean joins its letters into syllables as they are typed, and a tile holds "
            "one letter, so its words could not be played."
        )


def _why_repeated(typed: str, repeated: str) -> str:
    if pairs := [part for part in re.split(r"[\s,]+", typed.lower()) if len(part) == 2]:
        return (
            f"A tile holds one character, so these cannot be letters: {listed(pairs)}. "
            "List their characters once each, and every pair is played as two tiles."
        )
    return (
        f"Each letter goes in once. Repeated: {repeated}. "
        "A tile holds one character, so leave out pairs such as ch, which are played as two."
    )


def read_folds(typed: str, letters: str) -> str:
    """Check typed folds, and return them as they are stored: `x=y`, one a line, in lower case."""
    alphabet = Alphabet(letters)
    folds: dict[str, str] = {}
    for line in typed.splitlines():
        if line := "".join(line.split()):
            written, played = _read_fold(line, alphabet)
            if folds.setdefault(written, played) != played:
                raise EditRefused(f"{written} has two folds. Keep one.")
    if len(folds) > MAX_FOLDS:
        raise EditRefused(f"There is room for {MAX_FOLDS} folds, not {len(folds)}.")
    return "\n".join(f"{written}={played}" for written, played in folds.items())


def _read_fold(line: str, alphabet: Alphabet) -> tuple[str, str]:
    written, equals, played = _lower_each(line, alphabet).partition("=")
    if not written or not equals or not written.isprintable():
        raise EditRefused(f"Write one fold a line, such as ä=ae. “{line}” is not one.")
    if max(len(written), len(played)) > MAX_FOLD_SIDE:
        raise EditRefused(
            f"Each side of a fold has up to {MAX_FOLD_SIDE} characters. “{line}” has more."
        )
    if not written.strip(alphabet.letters):
        raise EditRefused(
            f"The alphabet can spell {written}, and words with it must stay playable. "
            "Only what the alphabet lacks can be folded."
        )
    if strays := [letter for letter in played if letter not in alphabet.letters]:
        raise EditRefused(f"“{line}” leads to what is not in the alphabet: {listed(strays)}.")
    return written, played


def read_keyboard(typed: str, letters: str) -> str:
    lines = typed.splitlines() if "\n" in typed.strip() else typed.split()
    rows = [row for line in lines if (row := _letters_in(line, Alphabet(letters)))]
    keys = "".join(rows)
    if missing := [letter for letter in letters if letter not in keys]:
        raise EditRefused(f"Every letter needs a key. Missing: {listed(missing)}.")
    if strays := [key for key in keys if key not in letters]:
        raise EditRefused(f"These keys are not in the alphabet: {listed(strays)}.")
    if repeated := _repeated(keys):
        raise EditRefused(f"Each letter has one key. Repeated: {repeated}.")
    if len(rows) > MAX_ROWS:
        raise EditRefused(f"There is room for {MAX_ROWS} rows, not {len(rows)}.")
    for number, row in enumerate(rows, start=1):
        is_last = number == len(rows)
        room = MAX_KEYS_IN_LAST_ROW if is_last else MAX_KEYS
        if len(row) > room:
            beside = " beside Enter and Delete" if is_last else ""
            raise EditRefused(
                f"Row {number} has {len(row)} keys, and a small phone has room for {room}{beside}."
            )
    return "\n".join(rows)


def listed(letters: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(letters))


def _letters_in(typed: str, alphabet: Alphabet) -> str:
    return _lower_each(re.sub(r"[\s,]", "", typed), alphabet)


def _lower_each(text: str, alphabet: Alphabet) -> str:
    """Lower-case each letter by itself, so that a final Σ becomes σ rather than ς."""
    return "".join(map(alphabet.lower, unicodedata.normalize("NFC", text)))


def _repeated(letters: str) -> str:
    return listed(letter for letter in letters if letters.count(letter) > 1)


def fits(alphabet: Alphabet, letters: str, spelling: str) -> bool:
    try:
        return not spelling or spell(alphabet, spelling).letters == letters
    except NotALetter:
        return False


def _spelled_words(language: Language) -> QuerySet[Word]:
    in_language = Q(language=language) | Q(series__in=language.series_set.all())
    return Word.objects.filter(in_language).exclude(spelling="")


def check_folds(language: Language, before: Alphabet, after: Alphabet) -> None:
    """Refuse folds by which a stored word or game could no longer be typed as it is written."""

    def is_stranded(letters: str, spelling: str) -> bool:
        return not fits(after, letters, spelling) and fits(before, letters, spelling)

    words = _spelled_words(language).values_list("text", "spelling")
    if stranded := [word for word in words if is_stranded(*word)]:
        letters, spelling = stranded[0]
        raise EditRefused(
            f"“{spelling}” is played as “{letters}”, and these folds would change that. "
            f"Words affected: {len(stranded):,}. Delete them first, and import them afterwards."
        )
    puzzles = language.puzzles.exclude(spelling="").values_list("answer", "spelling").distinct()
    if any(is_stranded(*puzzle) for puzzle in puzzles):
        raise EditRefused(
            "With these folds, a stored puzzle could no longer be won by typing its answer."
        )


def drop_outdated(language: Language, before: Alphabet) -> int:
    """Clear the spellings that a new letter has made wrong, and count those words.

    For example, once ñ is a letter, the word that is played as sueno cannot be shown as sueño.
    """
    alphabet = language.alphabet
    words = _spelled_words(language).values_list("pk", "text", "spelling")
    outdated = [pk for pk, text, spelling in words if not fits(alphabet, text, spelling)]
    for batch in batches(outdated):
        Word.objects.filter(pk__in=batch).update(spelling="")
    puzzles = language.puzzles.exclude(spelling="")
    for answer, spelling in puzzles.values_list("answer", "spelling").distinct():
        if not fits(alphabet, answer, spelling) and fits(before, answer, spelling):
            pieces = before.pieces(spelling, with_gaps=True)
            plain = "".join(piece.gap or piece.letters for piece in pieces)
            puzzles.filter(spelling=spelling).update(spelling="" if plain == answer else plain)
    return len(outdated)
