"""The one query behind a poll. `puzzles.db.sql` says why it is written out.

It reads all that a race's pages depend on, so no write has to announce itself, and no server has
to remember anything.
"""

from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from game.models.club import NEVER
from puzzles.db.sql import rows

# Up to this many, the screen shows every board and a phone follows every guess.
MOST_BOARDS = 40

_SQL = """SELECT club.id, list.id, word.puzzle_id, word.is_closed, word.closes_at <= %s,
    word.closes_at,
    (SELECT hint FROM puzzles_puzzle WHERE id = word.puzzle_id AND word.is_closed),
    (SELECT length(answer) FROM game_clubword JOIN puzzles_puzzle puzzle ON puzzle.id = puzzle_id
        WHERE list_id = list.id AND closes_at IS NULL AND puzzle.erased_at IS NULL
        ORDER BY position LIMIT 1),
    club.link_id, club.name, club.is_joinable, club.shows_standings,
    (SELECT code FROM game_joincode WHERE club_id = club.id AND expires_at > %s),
    (SELECT count(*) FROM game_clubword JOIN puzzles_puzzle puzzle ON puzzle.id = puzzle_id
        WHERE list_id = list.id AND puzzle.erased_at IS NULL),
    (SELECT {joined}(id || CASE WHEN is_host THEN '*' ELSE ' ' END || nickname, '\n')
        FROM game_member WHERE club_id = club.id),
    (SELECT count(*) FROM game_play WHERE puzzle_id = word.puzzle_id AND outcome <> 'playing'),
    (SELECT sum(guess_count) FROM game_play WHERE puzzle_id = word.puzzle_id),
    own.player_id, own_play.outcome
    FROM game_club club
    JOIN game_clublist list ON list.club_id = club.id AND is_live
    LEFT JOIN game_clubword word ON word.puzzle_id = (SELECT puzzle_id FROM game_clubword
        WHERE list_id = list.id AND closes_at IS NOT NULL ORDER BY position DESC LIMIT 1)
    LEFT JOIN game_member own ON own.id =
        (SELECT member_id FROM game_seat WHERE device_id = %s AND club_id = club.id)
    LEFT JOIN game_play own_play ON own_play.player_id = own.player_id
        AND own_play.puzzle_id = word.puzzle_id AND own_play.outcome <> 'playing'
    WHERE club.{key} = %s ORDER BY list.opens_at DESC, list.id DESC LIMIT 1"""


class Pulse(NamedTuple):
    """Of a club's newest live list. While this is the same, so is the race."""

    club_id: str
    list_id: int
    puzzle_id: str | None
    is_closed: bool | None
    is_late: bool | None
    closes_at: datetime | None
    hint: str | None
    next_length: int | None
    link_id: str
    name: str
    is_joinable: bool
    shows_standings: bool
    code: str | None
    words: int
    members: str | None
    finished: int
    guesses: int | None
    # Of the member whom the asking browser plays as, and of their game once it is over.
    player_id: int | None
    outcome: str | None

    @property
    def seconds_left(self) -> float | None:
        if self.closes_at is None or self.is_closed:
            return None
        # SQLite gives a time without its zone.
        deadline = self.closes_at.replace(tzinfo=self.closes_at.tzinfo or UTC)
        return None if deadline == NEVER else max((deadline - timezone.now()).total_seconds(), 0)

    @property
    def for_phones(self) -> "Pulse":
        """In a large room, every guess would otherwise change every phone."""
        return self._replace(guesses=None) if self._room > MOST_BOARDS else self

    @property
    def coarsely(self) -> "Pulse":
        """A large room's phones are told again only as each tenth of it finishes, or they do."""
        if (room := self._room) <= MOST_BOARDS:
            return self
        # Each phone counts its tenths from another point, or all would change in one second.
        offset = (self.player_id or 0) % room
        return self._replace(guesses=None, finished=(10 * self.finished + offset) // room)

    @property
    def _room(self) -> int:
        return (self.members or "").count("\n") + 1


def of_club(club_id: str, token_hash: str) -> Pulse | None:
    return _take("id", club_id, token_hash)


def at_link(link_id: str, token_hash: str) -> Pulse | None:
    return _take("link_id", link_id, token_hash)


def _take(key: str, value: str, token_hash: str) -> Pulse | None:
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    found = rows(_sql(key, connection.vendor), now, now, token_hash, value)
    return Pulse(*found[0]) if found else None


@cache
def _sql(key: str, vendor: str) -> str:
    return _SQL.format(key=key, joined="group_concat" if vendor == "sqlite" else "string_agg")
