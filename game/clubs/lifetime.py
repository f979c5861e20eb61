"""A club expires a year after its last play, and a quick race a week after it ends."""

from datetime import datetime

from django.db.models import Max, Q
from django.utils import timezone

from game.clubs.results.rounds import programme_of
from game.models import Club, ClubWord
from game.models.club import CLUB_LIFETIME, RACE_LIFETIME


def last_activity(club: Club) -> datetime:
    last_play = programme_of(club).activity().aggregate(last=Max("played_at"))["last"]
    last_opening = None
    if club.is_race:  # It must outlast any list with dates that it has been given.
        dated = ClubWord.objects.filter(list__club=club, list__is_live=False)
        last_opening = dated.aggregate(last=Max("opens_at"))["last"]
    return max(filter(None, [club.active_at, last_play, last_opening]))


def is_expired(club: Club) -> bool:
    cutoff = timezone.now() - (RACE_LIFETIME if club.is_race else CLUB_LIFETIME)
    return club.active_at <= cutoff and last_activity(club) <= cutoff


def expired_clubs() -> list[Club]:
    """Those to erase. Clubs that only look idle get their `active_at` brought up to date."""
    now = timezone.now()
    idle = Q(active_at__lte=now - CLUB_LIFETIME)
    idle |= Q(active_at__lte=now - RACE_LIFETIME, is_race=True)
    expired = []
    for club in Club.objects.filter(idle, erased_at=None):
        if is_expired(club):
            expired.append(club)
        else:
            Club.objects.filter(pk=club.pk).update(active_at=last_activity(club))
    return expired
