"""Members in order of points, for one word, one round or all time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Q

from game.clubs.results import points
from game.clubs.results.programmes import Round, programme_of
from game.identity.visitors import Visitor
from game.models import Club, Member, Play, Score
from game.play.board import Board
from puzzles.models import Puzzle


@dataclass
class Line:
    player_id: int
    nickname: str
    points: int = 0
    solved: int = 0
    time_taken: timedelta | None = None
    place: int = 0
    is_tied: bool = False
    play: Play | None = None
    board: Board | None = None

    @property
    def merit(self) -> tuple[int, timedelta]:
        """The best sorts first."""
        return -self.points, self.time_taken or timedelta()


def for_word(club: Club, round: Round, puzzle: Puzzle | None) -> list[Line]:
    totals = points.timed_now(programme_of(club).plays().filter(puzzle=puzzle))
    return _ranked(club, totals, hosts_too=round.is_drawn)


def for_round(club: Club, round: Round) -> list[Line]:
    return _ranked(club, round.totals(), hosts_too=round.is_drawn)


def for_all_time(club: Club) -> list[Line]:
    scores = Score.objects.filter(member__club=club)
    fair = scores.filter(Q(member__is_host=False) | Q(list__is_drawn=True))
    return _ranked(club, points.stored(fair), hosts_too=club.lists.filter(is_drawn=True).exists())


def attach_boards(
    club: Club, lines: Iterable[Line], puzzle: Puzzle, *, covered: bool, spells: bool
) -> None:
    by_player = {line.player_id: line for line in lines}
    puzzle.language = club.language
    for play in programme_of(club).shown_plays().filter(puzzle=puzzle, player__in=by_player):
        line = by_player[play.player_id]
        line.play, line.board = play, Board(puzzle, play, covered=covered, spells=spells)


def may_see_letters(club: Club, member: Member | None, puzzle: Puzzle, viewer: Visitor) -> bool:
    """Once the viewer has finished the same puzzle, or chose its word. `None` is the host."""
    return bool(programme_of(club, viewer).known_to(member, [puzzle.pk]))


def _ranked(club: Club, totals: Mapping[int, Any], *, hosts_too: bool) -> list[Line]:
    members = club.members.order_by("nickname_key")
    members = members if hosts_too else members.filter(is_host=False)
    lines = [
        Line(player, nickname, *totals.get(player, ()))
        for player, nickname in members.values_list("player", "nickname")
    ]
    lines.sort(key=lambda line: line.merit)
    for index, line in enumerate(lines):
        if index and (above := lines[index - 1]).merit == line.merit:
            line.place, line.is_tied, above.is_tied = above.place, True, True
        else:
            line.place = index + 1
    return lines
