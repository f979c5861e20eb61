"""A race as one player sees it: above their board, or at the club's link between words."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _

from game.clubs import access
from game.clubs.lists.openings import landing_list
from game.common import links
from game.common.views import see_other
from game.identity.visitors import Visitor
from game.models import Member
from game.play.game import Game
from game.races import polling
from game.races.race import Race, Racer, Stage, race_at

RIVALS = 3
LEADERS = 5
# For this long an ordinary club's link still leads to the podium.
AFTERGLOW = timedelta(minutes=30)


class Phone:
    def __init__(self, race: Race, player_id: int | None, *, is_host: bool) -> None:
        self.race, self.is_host = race, is_host
        self.me = race.racer(player_id)
        self.shows_others = race.club.shows_standings or is_host
        # This player, if they have a place and may know it.
        self.placed = self.me if self.shows_others else None

    @property
    def belongs_at(self) -> str:
        """Where the page must go, if it is not there. Results show on any page."""
        if self.race.stage == Stage.OPEN:
            return reverse("puzzle", args=[self.race.puzzle_id])
        return links.club_path(self.race.club) if self.race.stage == Stage.LOBBY else ""

    @property
    def rivals(self) -> list[Racer]:
        race = self.race
        if not self.shows_others:
            return []
        # A large room's phones do not hear of each guess, so theirs are games that are over.
        ahead = race.by_progress if len(race.standings) < polling.MOST_BOARDS else race.solvers
        return [racer for racer in ahead[: RIVALS + 1] if racer is not self.me][:RIVALS]

    @property
    def leaders(self) -> list[Racer]:
        """With this player, wherever they stand."""
        leaders = self.race.standings[:LEADERS]
        return [*leaders, self.me] if self.me and self.me not in leaders else leaders


def landing(request: HttpRequest, member: Member) -> HttpResponse | None:
    """Where the club's link takes a member while a race is on."""
    club = member.club
    club_list = None if club.follows_daily else landing_list(club)
    if not (club_list and club_list.is_live and (phone := _phone(Visitor.of(request), member))):
        return None
    if phone.race.stage == Stage.OPEN:
        return see_other(phone.belongs_at)
    is_past = phone.race.stage == Stage.PODIUM and club.active_at + AFTERGLOW < timezone.now()
    if is_past and not club.is_race:
        return None
    return render(request, "races/room.html", {"phone": phone, "club": club, "member": member})


def race_to_follow(visitor: Visitor, member: Member) -> Race | None:
    """Find the unfinished race that a member's other pages must keep up with."""
    club_list = None if member.club.follows_daily else landing_list(member.club)
    phone = _phone(visitor, member) if club_list and club_list.is_live else None
    return phone.race if phone and phone.race.stage != Stage.PODIUM else None


def around_board(game: Game) -> dict[str, Any]:
    """The reply to a guess holds only the board, and so never reads the race."""
    return {
        "heading": _("Word %(number)d") % {"number": game.puzzle.club_word.position},
        "page": "races/board.html",
        "notices": "races/_notices.html",
        "ending": "races/_ending.html",
        "is_contested": game.is_contested,
        "phone": SimpleLazyObject(partial(_beside, game)),
    }


def _beside(game: Game) -> Phone | None:
    """Nothing for a board that is looked back on, once its race is over."""
    assert game.member is not None
    phone = _phone(game.visitor, game.member)
    if phone and (phone.race.stage != Stage.PODIUM or phone.race.puzzle_id == game.puzzle.pk):
        return phone if phone.race.list.pk == game.puzzle.club_word.list_id else None
    return None


def _phone(visitor: Visitor, member: Member) -> Phone | None:
    if not (beat := polling.of_club(member.club_id, visitor.token_hash)):
        return None
    race = race_at(beat.for_phones)
    is_host = member.is_host and access.hosts(visitor.player_id, race.club)
    return Phone(race, member.player_id, is_host=is_host)
