"""Opening and closing a race's words.

No timer runs. A word that is due is closed by the first request that looks at it, and nothing
shows it until that is stored. So any server can answer, and a restart loses nothing.
"""

from datetime import datetime, timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from game.clubs import queries
from game.clubs.lists import editing
from game.clubs.lists.openings import opening_of
from game.clubs.membership import join_codes, members
from game.clubs.results import scores
from game.models import Club, ClubList, ClubWord, Outcome, Play
from game.models.club import NEVER
from game.play import transactions
from game.play.guessing import Overtaken
from puzzles.models import Puzzle


def open_words(club: Club) -> QuerySet[ClubWord]:
    """At most one."""
    words = ClubWord.objects.kept().filter(list__club=club, is_closed=False)
    return words.exclude(closes_at=None).select_related("list__club")


def to_come(club_list: ClubList) -> QuerySet[ClubWord]:
    return club_list.words.kept().filter(closes_at=None)


@transactions.atomic()
def open_next(club_list: ClubList) -> None:
    """Nothing happens while a word is open, so a double click opens one."""
    club = transactions.lock_club(club_list.club)
    if open_words(club).exists() or not (word := to_come(club_list).first()):
        return
    transactions.lock_all(club.members.all())
    members.unseat_hosts(club)
    # Such as a hint that a host took before the list was made live.
    Play.objects.filter(puzzle=word.pk).delete()
    if club_list.is_drawn:
        editing.redraw_if_withdrawn(word)
    Puzzle.objects.filter(pk=word.pk).update(is_begun=True)
    word.opens_at = now = timezone.now()
    limit = timedelta(seconds=club_list.seconds)
    word.closes_at = now + limit if limit else NEVER
    word.save(update_fields=["opens_at", "closes_at"])
    # Members land on the newest list.
    ClubList.objects.filter(pk=club_list.pk).update(opens_at=opening_of(club_list).start())
    Club.objects.filter(pk=club.pk).update(active_at=now + limit)


@transactions.atomic()
def end_round(club: Club) -> None:
    for word in open_words(transactions.lock_club(club)):
        _close(word)


def catch_up(club: Club) -> None:
    """Before showing a club's results."""
    for word in () if club.follows_daily else open_words(club):
        close_if_due(word)


def close_if_late(word: ClubWord) -> None:
    """It costs no query while there is time."""
    if not word.is_closed and _is_late(word):
        close_if_due(word)


def close_if_due(word: ClubWord) -> bool:
    """Once time is up or all have finished. Whether it is closed now."""
    if not word.is_closed and _is_due(word):
        with transactions.atomic():
            still_open = (
                open_words(transactions.lock_club(word.list.club)).filter(pk=word.pk).first()
            )
            if still_open and _is_due(still_open):  # Someone may just have joined.
                _close(still_open)
            word.is_closed = still_open is None or still_open.is_closed
    return word.is_closed


def check_in_time(play: Play) -> None:
    """Call it with the member locked, which keeps the word from closing."""
    if not queries.closes_after(play):
        raise Overtaken(_("The round ended before that guess arrived."))


def keep_in_order(word: ClubWord, play: Play) -> None:
    """Time a win after all that came before it, even if the clock has stepped back since."""
    if (latest := _latest_event(word)) > timezone.now() or play.played_at < word.opens_at:
        play.played_at = min(latest + timedelta(milliseconds=1), word.closes_at or NEVER)


def _latest_event(word: ClubWord) -> datetime:
    last_guess = Play.objects.filter(puzzle=word.pk).aggregate(last=Max("played_at"))["last"]
    return max(word.opens_at, last_guess or word.opens_at)


def _is_late(word: ClubWord) -> bool:
    return word.closes_at is not None and word.closes_at <= timezone.now()


def _is_due(word: ClubWord) -> bool:
    return _is_late(word) or queries.all_have_finished(word)


def _close(word: ClubWord) -> None:
    """Games that are still under way are lost."""
    club = word.list.club
    transactions.lock_all(club.members.all())
    now = max(timezone.now(), _latest_event(word))
    word.closes_at, word.is_closed = min(word.closes_at or NEVER, now), True
    word.save(update_fields=["closes_at", "is_closed"])
    unfinished = Play.objects.begun().filter(puzzle=word.pk, outcome=Outcome.PLAYING)
    if unfinished.update(outcome=Outcome.LOST, played_at=word.closes_at):
        scores.recount_list(word.list)
    Club.objects.filter(pk=club.pk).update(active_at=word.closes_at)
    if not to_come(word.list).exists():
        join_codes.withdraw(club)
