"""Giving one player's plays to another, in a few statements however many there are."""

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery

from game.identity.days import Days
from game.models import Outcome, Play
from game.models.play import PlayQuerySet
from game.play import kinds
from puzzles.db.batches import batches

_IS_OVER = ~Q(outcome=Outcome.PLAYING)


def merge_plays(source: int, into: int) -> None:
    """Where both played a puzzle, the play that finished first stands, or else the longer."""
    pairs = [(source, into), (into, source)]
    for player, other in pairs:
        # A guess in the middle of a game, or a review, takes no lock on its player.
        shared = Play.objects.filter(Exists(_rival(other)), player=player)
        list(shared.select_for_update().values_list("pk"))
    days = Days.of(into)
    for player, other in pairs:
        _learn_from_rivals(Play.objects.filter(player=player), _rival(other), days)
    for beaten in _beaten(source, into):
        beaten.only("pk").delete()
    Play.objects.filter(player=source).update(player=into)


def wins_at_stake(source: int, into: int) -> int:
    """How many wins a merge would replace with an earlier loss."""
    return sum(
        beaten.filter(
            Exists(_rival(other).filter(outcome=Outcome.LOST)), outcome=Outcome.WON
        ).count()
        for beaten, other in zip(_beaten(source, into), (into, source), strict=True)
    )


def _rival(player_id: int) -> PlayQuerySet:
    """This player's play of the same puzzle."""
    return Play.objects.filter(player=player_id, puzzle=OuterRef("puzzle"))


def _beaten(source: int, into: int) -> list[QuerySet[Play]]:
    """Each player's plays that do not stand. A tie goes against the source."""
    beaten: list[QuerySet[Play]] = []
    for player, other, or_equal in [(source, into, "e"), (into, source, "")]:
        sooner = _IS_OVER & Q((f"played_at__lt{or_equal}", OuterRef("played_at")))
        further = _IS_OVER | Q((f"guess_count__gt{or_equal}", OuterRef("guess_count")))
        if_over = _IS_OVER & Exists(_rival(other).filter(sooner))
        if_playing = ~_IS_OVER & Exists(_rival(other).filter(further))
        beaten.append(Play.objects.filter(if_over | if_playing, player=player))
    return beaten


def _learn_from_rivals(plays: PlayQuerySet, rival: PlayQuerySet, days: Days) -> None:
    named = rival.exclude(nickname="")
    plays.filter(Exists(named), nickname="").update(nickname=Subquery(named.values("nickname")))
    # A hint seen in either browser is known from then on.
    plays.filter(~_IS_OVER, Exists(rival.filter(used_hint=True))).update(used_hint=True)
    plays.filter(_IS_OVER, Exists(rival.counted()), counts=False).update(counts=True)

    # A daily begun on its own day in either browser was begun on its own day.
    earlier = rival.begun().filter(started_at__lt=OuterRef("started_at"))
    begun_later = plays.filter(Exists(earlier))
    in_doubt = list(begun_later.finished().filter(counts=False).values_list("pk", flat=True))
    begun_later.update(started_at=Subquery(earlier.values("started_at")))
    for batch in batches(in_doubt):
        found = plays.filter(pk__in=batch).select_related("puzzle")
        counting = [play.pk for play in found if kinds.of(play.puzzle).counts(play, days)]
        plays.filter(pk__in=counting).update(counts=True)
