"""The order in which a member meets a club's own words.

A list that is open at once is played in order. In a word-a-day list the calendar sets the
order, so that someone who joins late or misses a day can still play today's word.
"""

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from game.models import Club, ClubList, ClubWord, Member, Play


def open_lists(club: Club) -> QuerySet[ClubList]:
    """Newest first."""
    return club.lists.filter(opens_at__lte=timezone.now()).order_by("-opens_at", "-pk")


def words_of(club_list: ClubList) -> QuerySet[ClubWord]:
    """In order, without any that the admin took down."""
    return club_list.words.filter(puzzle__erased_at=None).order_by("position")


def open_words(club_list: ClubList) -> QuerySet[ClubWord]:
    return words_of(club_list).filter(opens_at__lte=timezone.now())


def next_word(member: Member, club_list: ClubList) -> ClubWord | None:
    unfinished = _unfinished(member, club_list)
    return unfinished.last() if club_list.starts_on else unfinished.first()


def has_reached(member: Member, word: ClubWord) -> bool:
    if word.list.starts_on:
        return True
    return not _unfinished(member, word.list).filter(position__lt=word.position).exists()


def _unfinished(member: Member, club_list: ClubList) -> QuerySet[ClubWord]:
    finished = Play.objects.finished().filter(player=member.player_id, puzzle=OuterRef("pk"))
    return open_words(club_list).filter(~Exists(finished))
