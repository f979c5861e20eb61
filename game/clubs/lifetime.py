"""Club expiry. A club expires after a period without activity, which is usually a year."""

from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from game.clubs.lists.paces import last_scheduled_time
from game.clubs.results.programmes import programme_of
from game.models import Club


def last_activity(club: Club) -> datetime:
    last_play = programme_of(club).activity().aggregate(last=Max("played_at"))["last"]
    # A club with a short lifetime must not expire before its last scheduled word has opened.
    last_word = last_scheduled_time(club) if club.is_temporary else None
    return max(filter(None, [club.active_at, last_play, last_word]))


def is_expired(club: Club) -> bool:
    cutoff = timezone.now() - club.lifetime
    return club.active_at <= cutoff and last_activity(club) <= cutoff


def expired_clubs() -> list[Club]:
    """Return the expired clubs, and refresh `active_at` on clubs with more recent activity."""
    expired = []
    for club in Club.objects.idle().filter(erased_at=None):
        if is_expired(club):
            expired.append(club)
        else:
            Club.objects.filter(pk=club.pk).update(active_at=last_activity(club))
    return expired
