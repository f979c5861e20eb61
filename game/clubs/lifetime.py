"""A club expires a year after its last play."""

from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from game.models import Club, Play
from game.models.club import CLUB_LIFETIME
from puzzles.models import Kind


def last_activity(club: Club) -> datetime:
    plays = Play.objects.filter(player__memberships__club=club)
    if club.follows_daily:
        plays = plays.filter(puzzle__kind=Kind.DAILY, puzzle__language=club.language_id)
    last_play = plays.aggregate(last=Max("played_at"))["last"]
    return max(club.active_at, last_play or club.active_at)


def is_expired(club: Club) -> bool:
    cutoff = timezone.now() - CLUB_LIFETIME
    return club.active_at <= cutoff and last_activity(club) <= cutoff


def expired_clubs() -> list[Club]:
    """Those to erase. Clubs that only look idle get their `active_at` brought up to date."""
    cutoff = timezone.now() - CLUB_LIFETIME
    expired = []
    for club in Club.objects.filter(erased_at=None, active_at__lte=cutoff):
        if (active_at := last_activity(club)) <= cutoff:
            expired.append(club)
        else:
            Club.objects.filter(pk=club.pk).update(active_at=active_at)
    return expired
