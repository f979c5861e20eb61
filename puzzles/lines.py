"""Cleaning a line of text that one person writes for others to read."""

import re
import unicodedata

# These are control characters, characters that XML forbids, and marks that reverse text.
_UNSAFE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]"
)


def tidy_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNSAFE.sub("", text)).split())
