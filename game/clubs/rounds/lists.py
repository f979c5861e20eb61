"""A club with its own words, a list at a time."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from game.clubs.openings import Opening, landing_list, opening_of, unfinished_by
from game.clubs.rounds.base import Column, Programme, Round, finished_by
from game.models import ClubList, ClubWord, Member, Play
from game.models.play import PlayQuerySet
from game.web import links
from puzzles.models import Puzzle


@dataclass
class ListRound(Round):
    club_list: ClubList

    parameter = "list"
    # Translators: A list of words.
    label = _("List")
    tab = _("The list")

    @property
    def key(self) -> str:
        return str(self.club_list.pk)

    @property
    def name(self) -> str:
        return self.club_list.name

    @property
    def opening(self) -> Opening:
        return opening_of(self.club_list)

    @property
    def is_live(self) -> bool:
        return self.club_list.is_live

    @property
    def is_drawn(self) -> bool:
        return self.club_list.is_drawn

    def numbers(self) -> list[int]:
        return list(self.club_list.words.kept().values_list("position", flat=True))

    def columns(self, numbers: list[int]) -> list[Column]:
        opening, title = self.opening, str(_("Word %(number)d"))
        words = self.club_list.words.filter(position__in=numbers).select_related("puzzle")
        return [
            Column(
                word.position,
                str(word.position),
                title % {"number": word.position},
                word.puzzle,
                opening.is_open(word),
                opening.day_of(word),
                word.is_closed,
            )
            for word in words.order_by("position")
        ]

    def plays(self) -> QuerySet[Play]:
        return OwnWords(self.club_list.club).plays().filter(puzzle__club_word__list=self.club_list)

    def totals(self) -> Mapping[int, Sequence[Any]]:
        fields = ("member__player", "points", "solved", "time_taken")
        return {player: rest for player, *rest in self.club_list.scores.values_list(*fields)}

    def current_number(self, player_id: int) -> int:
        word = self.opening.current_word(player_id)
        return word.position if word else 0

    def path_to(self, column: Column) -> str:
        assert column.puzzle is not None
        return reverse("puzzle", args=[column.puzzle.pk])

    def csv_name(self, column: Column) -> int:
        return column.number

    def next_word(self, member: Member) -> ClubWord | None:
        if word := self.opening.next_word(member):
            return word
        waiting = unfinished_by(member, ClubWord.objects.filter(list__club=self.club_list.club_id))
        latest = waiting.select_related("list").order_by("opens_at", "list").last()
        return latest and opening_of(latest.list).next_word(member)


class OwnWords(Programme):
    round_type = ListRound
    host_sets_words = True
    gives_codes = True

    summary = _("You are the host · its own words")
    what_the_host_sees = _(
        "The host will see your nickname, results and guesses at this club’s words."
    )

    nickname_taken = _(
        "Someone in this club already has that nickname. "
        "If that is you, enter your code under “Already a member?”. If not, choose another."
    )

    def rounds(self, *, unopened_too: bool = False) -> list[Round]:
        lists = list(self.club.lists.opened())
        if unopened_too:
            lists += self.club.lists.exclude(pk__in=[each.pk for each in lists]).order_by(
                "opens_at"
            )
        return [ListRound(club_list) for club_list in lists]

    def plays(self) -> QuerySet[Play]:
        return self.activity().begun().kept()

    def activity(self) -> PlayQuerySet:
        return Play.objects.filter(player__memberships__club=self.club)

    def landing_path(self, member: Member) -> str:
        landing = landing_list(self.club)
        # The club's own link follows a race.
        if landing and not landing.is_live and (word := ListRound(landing).next_word(member)):
            return reverse("puzzle", args=[word.pk])
        return links.club_path(self.club)

    def known_to(self, member: Member | None, puzzles: Collection[str]) -> set[str]:
        """A live word's letters are shown to nobody until it closes, and then to everyone."""
        live = ClubWord.objects.filter(pk__in=puzzles, list__is_live=True)
        is_closed = dict(live.values_list("pk", "is_closed"))
        known = finished_by(member.player_id, puzzles) if member and not member.is_host else puzzles
        return {key for key in puzzles if is_closed.get(key, key in known)}

    def place_of(self, puzzle: Puzzle) -> tuple[str, str]:
        word = puzzle.club_word
        # Translators: follows a nickname, as in "Ann, word 3".
        return _("word %(number)d") % {"number": word.position}, f"?list={word.list_id}"

    def shortage(self) -> str:
        lists = self.club.lists.order_by("opens_at", "pk")
        latest = lists.last()
        if latest is None:
            return str(_("This club has no words. Add a list."))
        # A race does not take the place of a word a day, which goes on beside it.
        if latest.is_live and (before := lists.filter(is_live=False).last()) and before.starts_on:
            latest = before
        return opening_of(latest).shortage()
