"""Members' stored totals. Count them only while holding the members' locks."""

from collections.abc import Mapping
from datetime import timedelta

from django.db.models import F, QuerySet

from game.clubs.results import points
from game.clubs.results.rounds import ListRound, programme_of
from game.models import ClubList, ClubWord, Member, Play, Score


def recount(member: Member) -> None:
    member.scores.all().delete()
    plays = programme_of(member.club).plays().filter(player=member.player_id)
    _store(plays, {member.player_id: member.pk})


def add_live_play(member: Member, word: ClubWord, play: Play) -> None:
    """As `recount` would, in less time with the lock held: a whole room finishes at once."""
    score = next(iter(Score.objects.filter(member=member.pk, list=word.list_id)), None)
    score = score or Score(member=member, list=word.list, points=0, solved=0, finished=0)
    score.finished += 1
    if play.is_won:
        score.solved += 1
        score.points += play.puzzle.max_guesses - play.guess_count + 1
        score.time_taken = (score.time_taken or timedelta()) + (play.played_at - word.opens_at)
    score.save()


def recount_list(club_list: ClubList) -> None:
    club_list.scores.all().delete()
    _store(ListRound(club_list).plays(), dict(club_list.club.members.values_list("player", "pk")))


def _store(plays: QuerySet[Play], members_by_player: Mapping[int, int]) -> None:
    totals = plays.values("player", list_id=F("puzzle__club_word__list")).annotate(
        points=points.TOTAL, solved=points.SOLVED, finished=points.FINISHED, time_taken=points.TIME
    )
    Score.objects.bulk_create(
        Score(member_id=members_by_player[total.pop("player")], **total)
        for total in map(dict, totals)
    )
