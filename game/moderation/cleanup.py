"""The regular clean-up, which erases expired puzzles and clubs and other old records."""

from typing import NamedTuple

from django.utils import timezone

from game.common.cookies import COOKIE_AGE
from game.models import SignOut
from game.play import kinds
from game.play.erasing import delete_in_batches, sweep_leftovers
from puzzles import expiry
from puzzles.editing import previews
from puzzles.models import Kind


class Purged(NamedTuple):
    puzzles: int
    clubs: int
    practice_games: int


def purge() -> Purged:
    """Erase whatever is overdue. This is safe while a server or another purge is running."""
    erased = {kind.name: kind.purge() for kind in kinds.every()}
    sweep_leftovers()
    delete_in_batches(SignOut.objects.filter(created_at__lt=timezone.now() - COOKIE_AGE))
    previews.discard_old()
    expiry.scrub_files()
    return Purged(erased[Kind.CUSTOM], erased[Kind.CLUB], erased[Kind.PRACTICE])
