from typing import NamedTuple

from django.db.models import QuerySet, Sum

from game.clubs.access import hosted_by
from game.common import staleness
from game.custom import sets
from game.identity.visitors import Visitor
from game.models import BroughtRecord, CoHost, Device, Play, Seat, SignInLink


class Holdings(NamedTuple):
    """What a player has, for pages that are about to merge, leave or erase it."""

    player_id: int
    games: int
    brought_games: int
    puzzles: int
    hosted_clubs: int
    seats: list[Seat]
    devices: int
    link: SignInLink | None

    @classmethod
    def here(cls, visitor: Visitor) -> "Holdings":
        return cls.of(visitor.player_id, visitor.seats)

    @classmethod
    def of(cls, player_id: int, seats: QuerySet[Seat]) -> "Holdings":
        found = seats.select_related("club", "member").order_by("member", "-is_guest")
        one_each = list({seat.member_id: seat for seat in found}.values())
        holders = [player_id, *(seat.member.player_id for seat in one_each)]
        brought = BroughtRecord.objects.filter(player=player_id)
        return cls(
            player_id,
            Play.objects.begun().kept().filter(player__in=holders).count(),
            brought.aggregate(games=Sum("played", default=0))["games"],
            sets.owned_by(player_id).count(),
            hosted_by(player_id).count(),
            one_each,
            Device.objects.filter(player=player_id).count(),
            latest_link(player_id),
        )

    @property
    def is_empty(self) -> bool:
        return not any(
            (self.games, self.brought_games, self.puzzles, self.hosted_clubs, self.seats)
        )

    @property
    def has_way_back(self) -> bool:
        return self.link is not None or self.devices > 1

    @property
    def has_heirs(self) -> bool:
        return CoHost.objects.filter(club__host=self.player_id).exists()

    @property
    def seats_with_codes(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.member.code]

    def stamp(self, *also_shown: object) -> str:
        members = [seat.member_id for seat in self.seats]
        counts = (self.games, self.brought_games, self.puzzles, self.hosted_clubs)
        history = (self.player_id, counts, members)
        ways_back = (max(self.devices, 1), self.link and self.link.stamp)
        return staleness.stamp(None if self.is_empty else history, ways_back, *also_shown)


def latest_link(player_id: int) -> SignInLink | None:
    return SignInLink.objects.filter(player=player_id).order_by("created_at").last()
