"""Recounting members' stored scores. The caller must have locked the members."""

from collections.abc import Mapping

from django.db.models import F, QuerySet

from game.clubs.results import points
from game.clubs.results.programmes import ListUnit, programme_of
from game.models import ClubList, Member, Play, Score


def recount(member: Member) -> None:
    member.scores.all().delete()
    plays = programme_of(member.club).plays().filter(player=member.player_id)
    _store(plays, {member.player_id: member.pk})


def recount_list(club_list: ClubList) -> None:
    club_list.scores.all().delete()
    _store(ListUnit(club_list).plays(), dict(club_list.club.members.values_list("player", "pk")))


def _store(plays: QuerySet[Play], members_by_player: Mapping[int, int]) -> None:
    totals = plays.values("player", list_id=F("puzzle__club_word__list")).annotate(
        points=points.TOTAL, solved=points.SOLVED, finished=points.FINISHED, time_taken=points.TIME
    )
    Score.objects.bulk_create(
        Score(member_id=members_by_player[total.pop("player")], **total)
        for total in map(dict, totals)
    )
