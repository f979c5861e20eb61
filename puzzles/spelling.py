"""How a word or a phrase is written, beside the letters that are played."""

import unicodedata
from contextlib import suppress
from itertools import combinations, pairwise
from typing import NamedTuple

from puzzles.alphabet import MAX_ANSWER_LENGTH, Alphabet, NotALetter, gettext_noop, not_a_letter

MAX_SPELLING = 60


class Spelled(NamedTuple):
    letters: str
    # As it was typed. Empty where it would only repeat `letters`, which is how it is stored.
    spelling: str
    # One for each letter, with its accents.
    tiles: tuple[str, ...]
    # A space, a hyphen or an apostrophe, by the number of letters before it.
    gaps: dict[int, str]

    @property
    def written(self) -> str:
        return self.spelling or self.letters

    @property
    def parts(self) -> list[str]:
        """The letters between one gap and the next."""
        ends = sorted({0, *self.gaps, len(self.letters)})
        return [self.letters[start:end] for start, end in pairwise(ends)]

    @property
    def is_phrase(self) -> bool:
        return any(0 < place < len(self.letters) for place in self.gaps)

    @property
    def readings(self) -> set[str]:
        """The words that a reader could see in it: each part, and neighbours run together.

        An apostrophe binds its word, so the s of "let's" begins no run.
        """
        breaks = (place for place, gap in self.gaps.items() if gap != "'")
        ends = sorted({0, *breaks, len(self.letters)})
        return {*self.parts, *(self.letters[start:end] for start, end in combinations(ends, 2))}


def spell(alphabet: Alphabet, text: str, *, phrases: bool = True) -> Spelled:
    """Read `text`, or raise `NotALetter`. Its length is for the caller to judge.

    Without `phrases` it is a word for a language's own lists, where none is all in capitals.
    """
    text = " ".join(text.split())
    if text.isupper() and not phrases:
        text = alphabet.lower(text)
    if not text.strip(alphabet.letters):
        return Spelled(text, "", tuple(text), {})
    pieces = list(alphabet.pieces(text, with_gaps=phrases))
    # A full stop may end a phrase (Sammy Jr.), where it leaves no gap.
    if pieces[-1].written == "." and any(piece.gap for piece in pieces[:-1]):
        pieces.pop()
    # Quotation marks and bullets make no phrase, though 'tis and po' are words.
    ends = [piece for piece in (pieces[0], pieces[-1]) if piece.gap]
    if len(ends) == 2 or any(piece.gap != "'" for piece in ends):
        raise not_a_letter(ends[0].written, text)

    tiles: list[str] = []
    gaps: dict[int, str] = {}
    for piece in pieces:
        if piece.gap and gaps.get(len(tiles)) != " ":
            gaps[len(tiles)] = piece.gap
        tiles += [piece.written] if len(piece.letters) == 1 else piece.letters
    letters = "".join(piece.letters for piece in pieces)
    written = unicodedata.normalize("NFC", text)
    if len(written) > MAX_SPELLING and len(letters) <= MAX_ANSWER_LENGTH:
        message = gettext_noop("With its accents and marks, this is over %(most)d characters.")
        raise NotALetter(message, most=MAX_SPELLING)
    return Spelled(letters, "" if written == letters else written, tuple(tiles), gaps)


def spell_as(alphabet: Alphabet, letters: str, spelling: str) -> Spelled:
    """A stored word's tiles and gaps. If a change of folds has outdated its spelling, plain."""
    if spelling:
        with suppress(NotALetter):
            if (spelled := spell(alphabet, spelling)).letters == letters:
                return spelled
    return Spelled(letters, spelling, tuple(letters), {})
