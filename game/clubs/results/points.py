"""The scoring rule."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import Case, Count, F, Q, QuerySet, Sum, When

from game.models import Outcome, Play, Score

_WON = Q(outcome=Outcome.WON)
OF_A_PLAY = Case(When(_WON, then=F("puzzle__max_guesses") - F("guess_count") + 1), default=0)
TOTAL = Sum(OF_A_PLAY, default=0)
SOLVED = Count("pk", filter=_WON)
# For a race's word: the time from when it opened to the guess that solved it.
TIME_OF_A_PLAY = Case(
    When(
        _WON & Q(puzzle__club_word__list__is_live=True),
        then=F("played_at") - F("puzzle__club_word__opens_at"),
    )
)
TIME = Sum(TIME_OF_A_PLAY)
FINISHED = Count("pk", filter=~Q(outcome=Outcome.PLAYING))


def totals_of(plays: QuerySet[Play]) -> Mapping[int, Sequence[int]]:
    """Add up each player's points and solved words."""
    totals = plays.values_list("player").annotate(points=TOTAL, solved=SOLVED)
    return {player: rest for player, *rest in totals}


def timed_totals_of(plays: QuerySet[Play]) -> Mapping[int, Sequence[Any]]:
    """Add up each player's points, solved words and time taken."""
    totals = plays.values_list("player").annotate(points=TOTAL, solved=SOLVED, time=TIME)
    return {player: rest for player, *rest in totals}


def stored_totals(scores: QuerySet[Score]) -> Mapping[int, Sequence[int]]:
    totals = scores.values_list("member__player").annotate(Sum("points"), Sum("solved"))
    return {player: rest for player, *rest in totals}
