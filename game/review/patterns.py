"""Score many guesses against many answers at once, with NumPy.

A "pattern" is the marks of one guess, written as a number in base 3. A "mask" has a bit for each
position that one letter fills in a word. The marks on a letter depend only on its masks in the
guess and in the answer. So `puzzles.scorer` scores each pair of masks once, and a pattern is a sum
of look-ups in that table.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.play.rules import Clues
from puzzles.scorer import Mark, score

# A `Words` array holds words of one length, which is at most 8 so that a mask fits in a byte.
Words = NDArray[np.str_]
Patterns = NDArray[np.uint16]

# A chunk of this size stays in the processor's cache, and lets other threads run often.
CHUNK_CELLS = 1 << 16
_DIGITS = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.CORRECT: 2}


def pattern_of(marks: Iterable[Mark]) -> int:
    return sum(_DIGITS[mark] * 3**position for position, mark in enumerate(marks))


def winning_pattern(length: int) -> int:
    return 3**length - 1


def as_words(texts: Iterable[str], length: int) -> Words:
    return np.frombuffer("".join(texts).encode("utf-32-le"), f"<U{length}")


def length_of(words: Words) -> int:
    return words.itemsize // 4


def patterns_of(guess: str, answers: Words) -> Patterns:
    return next(Guesses.of(as_words([guess], len(guess))).chunks(answers))[0]


@dataclass(frozen=True)
class Guesses:
    """Words that are prepared for scoring.

    A "group" is a (letter, mask) pair. Many words share each group, so it is scored only once.
    """

    words: Words
    # Each group is the letter's code point, followed by one byte for its mask.
    groups: NDArray[np.uint32]
    # For each position of each word, this is the index of the group of the letter there. A letter's
    # later copies point to the empty group, so that the letter is counted once.
    group_indexes: NDArray[np.int32]

    @classmethod
    def of(cls, words: Words) -> Self:
        columns = _columns(words)
        groups = np.zeros(columns.shape, np.uint32)
        for position, letters in enumerate(columns):
            masks = _masks(letters, columns)
            is_first = masks & ((1 << position) - 1) == 0
            groups[position] = np.where(is_first, letters << 8 | masks, 0)
        distinct = np.unique(groups)
        return cls(words, distinct, np.searchsorted(distinct, groups).astype(np.int32))

    def __len__(self) -> int:
        return len(self.words)

    def allowed_in_hard_mode(self, clues: Clues) -> Self:
        columns = _columns(self.words)
        allowed = np.ones(len(self), bool)
        for position, letter in clues.placed.items():
            allowed &= columns[position] == ord(letter)
        for letter, copies in clues.at_least.items():
            allowed &= (columns == ord(letter)).sum(axis=0) >= copies
        return replace(
            self, words=self.words[allowed], group_indexes=self.group_indexes[:, allowed]
        )

    def chunks(self, answers: Words) -> Iterator[Patterns]:
        """Yield the table of patterns in chunks, with a row per guess and a column per answer."""
        letters, letter_of_group = np.unique(self.groups >> 8, return_inverse=True)
        in_answers = _masks(letters[:, None], _columns(answers))[letter_of_group]
        shares = _marks_by_masks(length_of(answers))[self.groups[:, None] & 255, in_answers]
        rows = max(1, CHUNK_CELLS // len(answers))
        for start in range(0, len(self), rows):
            first, *others = self.group_indexes[:, start : start + rows]
            table = shares.take(first, axis=0)
            for indexes in others:
                table += shares.take(indexes, axis=0)
            yield table


def _columns(words: Words) -> NDArray[np.uint32]:
    """Return the words' code points, with a row for each position."""
    return np.ascontiguousarray(words).view("<u4").reshape(-1, length_of(words)).T


def _masks(letters: NDArray[np.integer], columns: NDArray[np.uint32]) -> NDArray[np.uint8]:
    masks = (columns[0] == letters).view(np.uint8)
    for position in range(1, len(columns)):
        masks |= (columns[position] == letters).view(np.uint8) << position
    return masks


@cache
def _marks_by_masks(length: int) -> Patterns:
    """Tabulate the marks that one letter scores, for each way it can occur in guess and answer."""

    def spellings(filler: str) -> list[str]:
        return [
            "".join("x" if mask >> position & 1 else filler for position in range(length))
            for mask in range(1 << length)
        ]

    answers = spellings("a")
    return np.array(
        [[pattern_of(score(guess, answer)) for answer in answers] for guess in spellings("g")],
        np.uint16,
    )
