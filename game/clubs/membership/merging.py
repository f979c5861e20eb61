"""Merging club memberships when a browser opens a sign-in link.

A `Seat` records which member a browser plays as. A sign-in link holds copies of the seats of the
browser that created it, and passes them to each browser that opens it.
"""

from collections.abc import Iterable

from game.clubs import access, co_hosts
from game.clubs.results import scores
from game.models import Club, Device, Member, Player, Seat, SignInLink
from game.play.merging import merge_plays


def carry_seats(token_hash: str, link: SignInLink) -> None:
    _copy(Seat.objects.filter(device=token_hash), link.player_id, link=link)


def exchange_seats(device: Device, link: SignInLink) -> None:
    """Copy a sign-in link's seats to the browser that opened it, before their players merge."""
    if device.player_id != link.player_id:
        for seat in link.seats.select_related("member"):
            if own := device.seats.filter(club=seat.club_id).select_related("member").first():
                _resolve_seat_clash(own, seat)
        # The two players are about to become one, so each player's browsers get the other player's
        # seats. Browsers that several people share are left out.
        for seats, player_id in [(device.seats, link.player_id), (link.seats, device.player_id)]:
            for other in Device.objects.filter(player=player_id, is_shared=False):
                _copy(seats.all(), player_id, device=other)
    _copy(link.seats.all(), device.player_id, device=device)


def merge_clubs(source: int, into: int) -> None:
    Club.objects.filter(host=source).update(host=into)
    co_hosts.merge(source, into)
    for member in Member.objects.filter(player=source):
        if kept := Member.objects.filter(player=into, club=member.club_id).first():
            _merge_members(member, kept)
    Member.objects.filter(player=source).update(player=into)
    Seat.objects.filter(player=source).update(player=into)
    own = Member.objects.filter(seats__player=into, seats__is_guest=False).distinct()
    for member in own.select_related("club"):
        if access.is_host_of(into, member.club):
            co_hosts.stop_ranking(member.club, into)
        scores.recount(member)


def _copy(seats: Iterable[Seat], player_id: int, **holder: Device | SignInLink) -> None:
    """Copy seats to a device or sign-in link, skipping clubs in which it already has a seat."""
    kept = ("club_id", "member_id", "is_guest")
    copies = [
        Seat(player_id=player_id, **holder, **{name: getattr(seat, name) for name in kept})
        for seat in seats
    ]
    Seat.objects.bulk_create(copies, ignore_conflicts=True)


def _resolve_seat_clash(own: Seat, carried: Seat) -> None:
    """Resolve a clash between the browser's seat and the sign-in link's seat in the same club."""
    if own.is_guest:
        own.delete()
    elif not carried.is_guest and own.member != carried.member:
        _merge_members(own.member, carried.member)


def _merge_members(gone: Member, kept: Member) -> None:
    """Merge member `gone` into `kept`. A nickname that the host chose takes priority."""
    kept.joined_on = min(kept.joined_on, gone.joined_on)
    kept.is_host |= gone.is_host
    kept.save(update_fields=["joined_on", "is_host"])
    if gone.code:
        merge_plays(gone.player_id, kept.player_id)
        gone.seats.update(member=kept)
        Player.objects.filter(pk=gone.player_id).delete()
    else:
        gone.delete()
    if gone.is_named_by_host and not kept.is_named_by_host:
        Member.objects.filter(pk=kept.pk).update(
            nickname=gone.nickname, nickname_key=gone.nickname_key, is_named_by_host=True
        )
