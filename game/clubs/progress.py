"""What the host sees: members against words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import Avg, Count, Q

from game.clubs import scores
from game.clubs.rounds import Column, ListRound, Round
from game.models import Club, Member, Outcome, Play
from puzzles.scorer import Mark

_SHOWN_AS: dict[str, tuple[Mark, str]] = {
    Outcome.WON: (Mark.CORRECT, "solved"),
    Outcome.PLAYING: (Mark.PRESENT, "still trying"),
    Outcome.LOST: (Mark.ABSENT, "not solved"),
}


class Cell(NamedTuple):
    pk: int
    outcome: str
    guess_count: int
    used_hint: bool

    @property
    def state(self) -> Mark:
        return _SHOWN_AS[self.outcome][0]

    @property
    def spoken(self) -> str:
        """What follows the number of guesses."""
        guesses = "guess" if self.guess_count == 1 else "guesses"
        return f"{guesses}, {_SHOWN_AS[self.outcome][1]}" + ", used the hint" * self.used_hint


class Difficulty(NamedTuple):
    finished: int
    solved: int
    mean: float | None

    @property
    def is_hard(self) -> bool:
        return self.finished > 1 and self.solved * 2 <= self.finished


class Table(NamedTuple):
    rows: list[tuple[Member, list[Cell | None]]]
    # For each column, over the whole club and not just these rows.
    difficulty: list[Difficulty | None]


def table(club: Club, members: Sequence[Member], columns: Sequence[Column]) -> Table:
    keys = [column.puzzle.pk if column.puzzle else None for column in columns]
    plays = scores.club_plays(club).filter(puzzle__in=[key for key in keys if key])
    shown = plays.filter(player__in=[member.player_id for member in members])
    cells = {
        (player, puzzle): Cell(*cell)
        for player, puzzle, *cell in shown.values_list("player", "puzzle", *Cell._fields)
    }
    won = Q(outcome=Outcome.WON)
    hosts = club.members.filter(is_host=True).values("player")
    totals = (
        plays.exclude(outcome=Outcome.PLAYING)
        .exclude(player__in=hosts)
        .values_list("puzzle")
        .annotate(all=Count("pk"), won=Count("pk", won), mean=Avg("guess_count", filter=won))
    )
    difficulty: dict[Any, Difficulty] = {puzzle: Difficulty(*rest) for puzzle, *rest in totals}
    return Table(
        [(member, [cells.get((member.player_id, key)) for key in keys]) for member in members],
        [difficulty.get(key) for key in keys],
    )


def csv_rows(club: Club, round: Round) -> Iterator[list[object]]:
    """Like the page, this hides the letters of a daily that the host has not finished."""
    yield ["Member", "Word", "Answer", "Result", "Guesses", "Points", "Used hint", "Words"]
    is_list = isinstance(round, ListRound)
    finished = Play.objects.finished().filter(player=club.host_id or 0)
    seen = set() if is_list else set(finished.values_list("puzzle", flat=True))
    members = {member.player_id: member for member in club.members.all()}
    columns = {c.puzzle.pk: (c, c.puzzle) for c in round.columns(round.numbers()) if c.puzzle}
    order = ("player", "puzzle__club_word__position" if is_list else "puzzle__date")
    fields = ("player", "puzzle", "outcome", "guess_count", "used_hint", "guesses")
    plays = round.plays().filter(player__in=members, puzzle__in=columns).order_by(*order)
    rows = plays.values_list(*fields, scores.PLAY_POINTS)
    for player, key, outcome, count, used_hint, guesses, points in rows:
        (column, puzzle), is_shown = columns[key], is_list or key in seen
        yield [
            members[player].nickname,
            column.number if is_list else str(column.day),
            puzzle.answer if is_shown else "",
            outcome,
            count,
            "" if members[player].is_host else points,
            used_hint,
            guesses if is_shown else "",
        ]
