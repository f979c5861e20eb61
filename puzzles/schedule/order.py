"""Playing a list in its order, again and again, around the days whose words are fixed."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple


class Turn(NamedTuple):
    answer: str
    # Which pass through the list. None for a word that an editor set, which joins any pass.
    cycle: int | None


def turns(
    answers: Sequence[str], days: Sequence[date], fixed: Mapping[date, Turn]
) -> Iterator[tuple[str, int]]:
    """For each day its word and pass. A free day has the first answer that is yet to be played."""
    cycle, waiting = 0, dict.fromkeys(answers)
    for index, day in enumerate(days):
        answer, its_cycle = fixed.get(day, ("", None))
        if its_cycle is None:
            its_cycle = cycle if waiting else cycle + 1
        if its_cycle > cycle:
            cycle, waiting = its_cycle, dict.fromkeys(answers)
        if not answer:
            rest_of_pass = days[index + 1 : index + len(waiting)]
            taken = {fixed[later].answer for later in rest_of_pass if later in fixed}
            answer = next(word for word in waiting if word not in taken)
        if its_cycle == cycle:
            waiting.pop(answer, None)
        yield answer, its_cycle
