"""The scoring rule, and the stored totals that follow from it."""

from django.db import transaction
from django.db.models import Case, Count, DateField, F, Q, QuerySet, Sum, When
from django.db.models.functions import Cast

from game.models import Club, Member, Outcome, Play, Score

RULE = (
    "A solved word scores one point, plus one for each guess left over, "
    "and equal scores share a place."
)
_WON = Q(outcome=Outcome.WON)
PLAY_POINTS = Case(When(_WON, then=F("puzzle__max_guesses") - F("guess_count") + 1), default=0)
POINTS = Sum(PLAY_POINTS, default=0)
SOLVED = Count("pk", filter=_WON)
FINISHED = Count("pk", filter=~Q(outcome=Outcome.PLAYING))


def club_plays(club: Club) -> QuerySet[Play]:
    """Every play that a club shows and scores."""
    if not club.follows_daily:
        return Play.objects.begun().filter(player__memberships__club=club)
    return Play.objects.counted().filter(
        player__memberships__club=club,
        # Without the cast, SQLite walks every day since joining, for each member.
        player__memberships__joined_on__lte=Cast("puzzle__date", DateField()),
        puzzle__language=club.language_id,
    )


@transaction.atomic
def recount(member: Member) -> None:
    if not Member.objects.select_for_update().filter(pk=member.pk).exists():
        return
    plays = club_plays(member.club).filter(player=member.player_id)
    totals = plays.values(list_id=F("puzzle__club_word__list")).annotate(
        points=POINTS, solved=SOLVED, finished=FINISHED
    )
    member.scores.all().delete()
    Score.objects.bulk_create(Score(member=member, **total) for total in totals)
