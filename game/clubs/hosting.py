"""Creating and copying clubs, and changing a club's settings or link."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone

from game.clubs.lists import editing
from game.clubs.membership import join_codes
from game.common.forms import DOUBLE_SUBMIT
from game.models import Club
from game.play import transactions
from puzzles.ids import new_id
from puzzles.models import Edition


@transactions.atomic()
def start_club(
    host_id: int, edition: Edition, name: str, words: Sequence[editing.NewWord], first_list: Any
) -> Club:
    club, _ = create_once(
        host_id,
        name=name,
        **edition.foreign_keys,
        follows_daily=not words,
        form_id=first_list["form_id"],
    )
    if words:
        editing.add_list(club, words, **first_list)
    return club


@transactions.atomic()
def copy_club(original: Club, host_id: int, name: str, form_id: str) -> Club:
    fields = {field: getattr(original, field) for field in Club.COPIED_FIELDS}
    club, is_new = create_once(host_id, name=name, form_id=form_id, **fields)
    if not is_new:
        return club
    started = timezone.now()
    for index, club_list in enumerate(transactions.lock_club(original).lists.order_by("pk")):
        copy = editing.copy_list(club_list, club)
        # A club's link leads to its most recently opened list. The opening times are set in reverse
        # order, so that the new club's members start with the first list.
        opened = club.lists.opened().filter(pk=copy.pk)
        opened.update(opens_at=started - timedelta(microseconds=index))
    return club


def change_settings(club: Club, **settings: Any) -> None:
    """Save the settings. The caller must have locked the club."""
    Club.objects.filter(pk=club.pk).update(**settings)


def replace_link(club: Club) -> None:
    """Give the club a new link. The caller must have locked the club."""
    club.replaced_links.create(link_id=club.link_id)
    change_settings(club, link_id=new_id())
    join_codes.withdraw(club)  # The old join code would lead to the new link.


def create_once(host_id: int, **fields: Any) -> tuple[Club, bool]:
    """Return `(club, created)`. A form that was submitted twice gets the club it first created."""
    transactions.lock_players(host_id)
    recent = Club.objects.filter(host=host_id, created_at__gt=timezone.now() - DOUBLE_SUBMIT)
    if fields["form_id"] and (existing := recent.filter(**fields).first()):
        return existing, False
    return Club.objects.create(host_id=host_id, **fields), True
