"""What makes an alphabet and a keyboard playable."""

import re
import unicodedata
from collections.abc import Iterable

from puzzles.alphabet import Alphabet
from puzzles.editing import EditRefused

MIN_LETTERS = 5
MAX_LETTERS = 60
# What fits a 320 px phone. Enter and Delete share the last row.
MAX_KEYS = 11
MAX_KEYS_IN_LAST_ROW = 8
MAX_ROWS = 6


def read_alphabet(typed: str) -> str:
    letters = _letters_in(typed)
    for letter in letters:
        _check_letter(letter)
    if repeated := _repeated(letters):
        raise EditRefused(f"Each letter goes in once, in lower case. Repeated: {repeated}.")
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
    if unicodedata.bidirectional(letter) != "L":
        raise EditRefused(f"The board runs from left to right, and {letter} is not written so.")


def read_keyboard(typed: str, letters: str) -> str:
    lines = typed.splitlines() if "\n" in typed.strip() else typed.split()
    rows = [row for line in lines if (row := _letters_in(line))]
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


def _letters_in(typed: str) -> str:
    """Spaces and commas between letters are forgiven, and so are capitals."""
    return unicodedata.normalize("NFC", re.sub(r"[\s,]", "", typed).lower())


def _repeated(letters: str) -> str:
    return listed(letter for letter in letters if letters.count(letter) > 1)
