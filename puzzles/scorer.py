"""Marking a guess against an answer. Every kind of puzzle uses this scorer."""

from enum import StrEnum


class Mark(StrEnum):
    CORRECT = "correct"
    PRESENT = "present"
    ABSENT = "absent"


def score(guess: str, answer: str) -> tuple[Mark, ...]:
    """Mark each letter of `guess`. Both words are normalised and of one length.

    Letters in the right place claim their copy first. The copies left over go to the
    other letters from left to right, so no letter is marked more often than it occurs.
    """
    if len(guess) != len(answer):
        raise ValueError(f"The guess has {len(guess)} letters and the answer {len(answer)}.")
    pairs = list(zip(guess, answer, strict=True))
    unclaimed = [wanted for given, wanted in pairs if given != wanted]
    marks = []
    for given, wanted in pairs:
        if given == wanted:
            marks.append(Mark.CORRECT)
        elif given in unclaimed:
            unclaimed.remove(given)
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)
