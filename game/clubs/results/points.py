"""Query expressions that calculate members' points, solved words and time taken."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import Case, Count, F, Q, QuerySet, Sum, When

from game.models import Outcome, Play, Score

_WON = Q(outcome=Outcome.WON)
OF_A_PLAY = Case(When(_WON, then=F("puzzle__max_guesses") - F("guess_count") + 1), default=0)
TOTAL = Sum(OF_A_PLAY, default=0)
SOLVED = Count("pk", filter=_WON)
# Only a race's words are timed. The time runs from the word's opening to the winning guess.
TIME_OF_A_PLAY = Case(
    When(
        _WON & Q(puzzle__club_word__list__is_live=True),
        then=F("played_at") - F("puzzle__club_word__opens_at"),
    )
)
TIME = Sum(TIME_OF_A_PLAY)
FINISHED = Count("pk", filter=~Q(outcome=Outcome.PLAYING))


def totals_of(plays: QuerySet[Play]) -> Mapping[int, Sequence[int]]:
    totals = plays.values_list("player").annotate(points=TOTAL, solved=SOLVED)
    return {player: rest for player, *rest in totals}


def timed_totals_of(plays: QuerySet[Play]) -> Mapping[int, Sequence[Any]]:
    totals = plays.values_list("player").annotate(points=TOTAL, solved=SOLVED, time=TIME)
    return {player: rest for player, *rest in totals}


def stored_totals(scores: QuerySet[Score]) -> Mapping[int, Sequence[int]]:
    totals = scores.values_list("member__player").annotate(Sum("points"), Sum("solved"))
    return {player: rest for player, *rest in totals}
