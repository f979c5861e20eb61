"""A race as it stands. It holds nobody's letters, and gives its word only once that has closed."""

import threading
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import takewhile

from django.db.models import QuerySet
from django.utils import timezone

from game.clubs.results import points, standings
from game.clubs.results.rounds import ListRound
from game.clubs.results.standings import Line
from game.common.refusals import UnknownLink
from game.common.staleness import stamp
from game.models import ClubList, ClubWord, Outcome, Play
from game.models.club import NEVER
from game.play.board import Board
from game.races import pacing
from game.races.polling import MOST_BOARDS, Pulse
from puzzles.scorer import Mark, score

PODIUM = 3
WARNING_SECONDS = 15
# A whole room hears of a change at once. One thread reads the race, and the rest share that.
_READING = threading.Lock()


class Stage(StrEnum):
    LOBBY = "lobby"
    OPEN = "open"
    RESULTS = "results"
    PODIUM = "podium"


@dataclass
class Racer:
    """A member's standing in the race, and their game of the latest word."""

    member_id: int
    line: Line
    marks: tuple[tuple[Mark, ...], ...] = ()
    outcome: str = ""
    points: int = 0
    time_taken: timedelta | None = None
    # Among those who have solved the word.
    place: int = 0

    @property
    def progress(self) -> tuple[object, ...]:
        """The furthest ahead sorts first."""
        last = self.marks[-1] if self.marks else ()
        found = (-last.count(Mark.CORRECT), -last.count(Mark.PRESENT), -len(self.marks))
        is_out = self.outcome == Outcome.LOST
        return -self.points, self.time_taken or timedelta(), is_out, *found


class Race:
    """Requests share one for as long as its pulse is the same, so it holds no sentence."""

    def __init__(self, club_list: ClubList) -> None:
        self.list, self.club = club_list, club_list.club
        words = list(club_list.words.kept().select_related("puzzle"))
        self.rounds = words[-1].position if words else 0
        self._word = next((word for word in reversed(words) if word.closes_at), None)
        if word := self._word:
            word.puzzle.language = self.club.language
            self.puzzle_id, self.number = word.pk, word.position
            self.length, self.max_guesses = word.puzzle.length, word.puzzle.max_guesses
        else:
            self.puzzle_id, self.number = "", 0
        to_come = [each for each in words if each.closes_at is None]
        self.stage = _stage(word, has_more=bool(to_come))
        # Some members may have seen the empty boards of a club's list, so everyone is told this.
        self.next_length = to_come[0].puzzle.length if to_come and not self.club.is_race else 0
        self._by_player = self._racers()
        self.standings = list(self._by_player.values())
        self.is_crowded = len(self.standings) > MOST_BOARDS
        self.by_arrival = sorted(self.standings, key=lambda racer: racer.member_id)
        self.by_progress = sorted(self.standings, key=lambda racer: racer.progress)
        self.solvers = list(takewhile(lambda racer: racer.points, self.by_progress))
        for place, racer in enumerate(self.solvers, start=1):
            racer.place = place

    def _racers(self) -> dict[int, Racer]:
        members = dict(self.club.members.values_list("player", "pk"))
        racers = {
            line.player_id: Racer(members[line.player_id], line)
            for line in standings.for_round(self.club, ListRound(self.list))
            if line.player_id in members
        }
        if word := self._word:
            fields = ("player", "guesses", "outcome", "played_at", points.OF_A_PLAY)
            plays = Play.objects.begun().filter(puzzle=word.pk).values_list(*fields)
            for player_id, guesses, outcome, played_at, scored in plays:
                if racer := racers.get(player_id):
                    racer.marks = _marks(guesses, word.puzzle.answer)
                    racer.outcome, racer.points = outcome, scored
                    racer.time_taken = played_at - word.opens_at if scored else None
        return racers

    def racer(self, player_id: int | None) -> Racer | None:
        return self._by_player.get(player_id or 0)

    @cached_property
    def seen(self) -> str:
        return stamp(self.list.pk, self.puzzle_id, self.stage)

    @cached_property
    def still_trying(self) -> int:
        return sum(racer.outcome in ("", Outcome.PLAYING) for racer in self.standings)

    @property
    def guesses(self) -> int:
        return sum(len(racer.marks) for racer in self.standings)

    @property
    def podium(self) -> list[Racer]:
        return [racer for racer in self.standings[:PODIUM] if racer.line.points]

    @property
    def time_left(self) -> timedelta | None:
        if self.stage != Stage.OPEN or not self._word or self._word.closes_at in (None, NEVER):
            return None
        assert self._word.closes_at is not None
        return max(self._word.closes_at - timezone.now(), timedelta())

    @property
    def ran_out_of_time(self) -> bool:
        word, limit = self._word, timedelta(seconds=self.list.seconds)
        return bool(word and word.is_closed and word.closes_at == word.opens_at + limit and limit)

    @property
    def warning_seconds(self) -> int:
        return min(WARNING_SECONDS, self.list.seconds // 2)

    @property
    def is_due(self) -> bool:
        all_finished = bool(self.standings) and not self.still_trying
        return self.stage == Stage.OPEN and (all_finished or self.time_left == timedelta())

    @property
    def solution(self) -> tuple[Play, Board] | None:
        """The word as a game won in one guess, which is how endings are given theirs."""
        if not (self._word and self._word.is_closed):
            return None
        puzzle = self._word.puzzle
        play = Play(puzzle=puzzle, guesses=puzzle.answer, guess_count=1, outcome=Outcome.WON)
        return play, Board(puzzle, play)


@lru_cache(maxsize=1024)
def _marks(guesses: str, answer: str) -> tuple[tuple[Mark, ...], ...]:
    """Kept, since few games change from one reading to the next."""
    return tuple(score(guess, answer) for guess in guesses.split())


def _stage(latest: ClubWord | None, *, has_more: bool) -> Stage:
    if latest and not latest.is_closed:
        return Stage.OPEN
    if has_more:
        return Stage.RESULTS if latest else Stage.LOBBY
    return Stage.PODIUM


def race_at(pulse: Pulse) -> Race:
    """No older than the pulse. A word that is due is closed first."""
    with _READING:
        race = _read(pulse._replace(player_id=None, outcome=None))
    if race.is_due:
        pacing.catch_up(race.club)
        return read_race(ClubList.objects.filter(pk=pulse.list_id))
    return race


def read_race(lists: QuerySet[ClubList]) -> Race:
    """The first of these."""
    if club_list := lists.select_related("club__language").first():
        return Race(club_list)
    raise UnknownLink


@lru_cache(maxsize=32)
def _read(pulse: Pulse) -> Race:
    return read_race(ClubList.objects.filter(pk=pulse.list_id))
