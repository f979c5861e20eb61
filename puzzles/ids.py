"""Opaque public IDs: 80 random bits in lower-case Crockford base32."""

import re
import secrets

SYMBOLS = "0123456789abcdefghjkmnpqrstvwxyz"
ID_LENGTH = 16
_LOOKALIKES = str.maketrans("ilo", "110")


def new_id() -> str:
    return random_symbols(ID_LENGTH)


def random_symbols(length: int) -> str:
    return "".join(secrets.choice(SYMBOLS) for _ in range(length))


def as_symbols(text: str) -> str:
    """Correct the slips of copying an ID by hand: capitals, and letters in place of 1 and 0."""
    return text.lower().translate(_LOOKALIKES)


def tidy_id(text: str, length: int = ID_LENGTH) -> str | None:
    """Return the ID in `text`, ignoring capitals and any punctuation after it, or else None."""
    found = re.fullmatch(rf"([{SYMBOLS}]{{{length}}})[\W_]*", as_symbols(text))
    return found[1] if found else None
