"""Merge one player's plays into another's, in a few queries however many plays there are."""

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from game.identity.days import Days
from game.models import Outcome, Play
from game.models.play import PlayQuerySet
from game.play import kinds
from puzzles.db.batches import batches

_IS_OVER = ~Q(outcome=Outcome.PLAYING)


def merge_plays(source: int, into: int) -> None:
    """Move all plays from player `source` to player `into`.

    If both played the same puzzle, the play that finished first is kept. If neither play is
    finished, the play with more guesses is kept.
    """
    pairs = [(source, into), (into, source)]
    for player, other in pairs:
        # Lock the plays too, since a guess in the middle of a game does not lock its player.
        shared = Play.objects.filter(Exists(_play_of_same_puzzle(other)), player=player)
        list(shared.select_for_update().values_list("pk"))
    days = Days.of(into)
    for player, other in pairs:
        _copy_from_twins(Play.objects.filter(player=player), _play_of_same_puzzle(other), days)
    for dropped in _dropped_plays(source, into):
        dropped.only("pk").delete()
    Play.objects.filter(player=source).update(player=into)


def wins_lost_by_merge(source: int, into: int) -> int:
    """Count the wins that a merge would replace with an earlier loss."""
    return sum(
        dropped.filter(
            Exists(_play_of_same_puzzle(other).filter(outcome=Outcome.LOST)), outcome=Outcome.WON
        ).count()
        for dropped, other in zip(_dropped_plays(source, into), (into, source), strict=True)
    )


def _play_of_same_puzzle(player_id: int) -> PlayQuerySet:
    return Play.objects.filter(player=player_id, puzzle=OuterRef("puzzle"))


def _dropped_plays(source: int, into: int) -> list[QuerySet[Play]]:
    """Return the plays that a merge deletes from `source` and from `into`, which wins ties."""
    dropped: list[QuerySet[Play]] = []
    for player, other, or_equal in [(source, into, "e"), (into, source, "")]:
        sooner = _IS_OVER & Q((f"played_at__lt{or_equal}", OuterRef("played_at")))
        further = _IS_OVER | Q((f"guess_count__gt{or_equal}", OuterRef("guess_count")))
        if_over = _IS_OVER & Exists(_play_of_same_puzzle(other).filter(sooner))
        if_playing = ~_IS_OVER & Exists(_play_of_same_puzzle(other).filter(further))
        dropped.append(Play.objects.filter(if_over | if_playing, player=player))
    return dropped


def _copy_from_twins(plays: PlayQuerySet, twin: PlayQuerySet, days: Days) -> None:
    """Update each play from its `twin`, which is the other player's play of the same puzzle."""
    # A player who saw the hint in either browser has used it in the merged game too.
    plays.filter(~_IS_OVER, Exists(twin.filter(used_hint=True))).update(used_hint=True)
    plays.filter(_IS_OVER, Exists(twin.counted()), counts=False).update(counts=True)

    # Keep the earlier start, since a daily that was begun on time may count in the statistics.
    earlier = twin.begun().filter(started_at__lt=OuterRef("started_at"))
    begun_later = plays.filter(Exists(earlier))
    in_doubt = list(begun_later.finished().filter(counts=False).values_list("pk", flat=True))
    begun_later.update(started_at=Subquery(earlier.values("started_at")))
    for batch in batches(in_doubt):
        found = plays.filter(pk__in=batch).select_related("puzzle")
        counting = [play.pk for play in found if kinds.of(play.puzzle).counts(play, days)]
        plays.filter(pk__in=counting).update(counts=True)
