"""The queries that all of a race's players make at once, in raw SQL because the ORM is slower.

Each poll runs one query, which reads everything that the race's pages depend on. Changes are found
by comparing its results, so writes need not notify anyone and servers need no shared state.
"""

from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from game.models import ClubWord
from puzzles.db.sql import rows

# With up to this many players, the host's screen shows every board, and phones are updated on every
# guess.
MOST_BOARDS = 40

# The columns are `RaceStatus`'s fields, in order.
_STATUS_SQL = """
    SELECT club.id, list.id, club.link_id, club.name, club.is_joinable, club.shows_standings,
        join_code.code, join_code.expires_at,
        (SELECT {join_text}(member.id || CASE WHEN member.is_host THEN '*' ELSE ' ' END
                || member.nickname, '\n')
            FROM game_member member WHERE member.club_id = club.id),
        (SELECT count(*) FROM game_clubword kept
            JOIN puzzles_puzzle puzzle ON puzzle.id = kept.puzzle_id
            WHERE kept.list_id = list.id AND puzzle.erased_at IS NULL),
        (SELECT length(puzzle.answer) FROM game_clubword coming
            JOIN puzzles_puzzle puzzle ON puzzle.id = coming.puzzle_id
            WHERE coming.list_id = list.id AND coming.opens_at IS NULL
                AND puzzle.erased_at IS NULL
            ORDER BY coming.position LIMIT 1),
        word.puzzle_id, word.is_closed, word.closes_at,
        (SELECT puzzle.hint FROM puzzles_puzzle puzzle
            WHERE puzzle.id = word.puzzle_id AND word.is_closed),
        (SELECT count(*) FROM game_play play
            WHERE play.puzzle_id = word.puzzle_id AND play.outcome <> 'playing'),
        (SELECT sum(play.guess_count) FROM game_play play WHERE play.puzzle_id = word.puzzle_id),
        own.player_id, own_play.outcome
    FROM game_club club
    JOIN game_clublist list ON list.club_id = club.id AND list.is_live
    LEFT JOIN game_joincode join_code ON join_code.club_id = club.id
    LEFT JOIN game_clubword word ON word.puzzle_id =
        (SELECT opened.puzzle_id FROM game_clubword opened
            WHERE opened.list_id = list.id AND opened.opens_at IS NOT NULL
            ORDER BY opened.position DESC LIMIT 1)
    LEFT JOIN game_member own ON own.id =
        (SELECT seat.member_id FROM game_seat seat
            WHERE seat.device_id = %s AND seat.club_id = club.id)
    LEFT JOIN game_play own_play ON own_play.player_id = own.player_id
        AND own_play.puzzle_id = word.puzzle_id AND own_play.outcome <> 'playing'
    WHERE club.{column} = %s
    ORDER BY list.opens_at DESC, list.id DESC LIMIT 1"""


class RaceStatus(NamedTuple):
    """A summary of a club's newest race. The race's pages change only when this summary does."""

    club_id: str
    list_id: int
    link_id: str
    name: str
    is_joinable: bool
    shows_standings: bool
    code: str | None
    code_expires_at: datetime | None
    # `members` has a line for each member, so that joining or renaming changes the status.
    members: str | None
    word_count: int
    next_length: int | None
    # The next six fields describe the most recently opened word.
    puzzle_id: str | None
    is_closed: bool | None
    closes_at: datetime | None
    hint: str | None
    finished: int
    guesses: int | None
    # `player_id` identifies this browser's member. `outcome` is None until their game is over.
    player_id: int | None
    outcome: str | None
    # These flags make the status change when a deadline passes, although no row has changed.
    is_late: bool = False
    has_code_expired: bool = False

    @property
    def seconds_left(self) -> float | None:
        if self.closes_at is None or self.is_closed:
            return None
        return max((_aware(self.closes_at) - timezone.now()).total_seconds(), 0)

    @property
    def for_phones(self) -> "RaceStatus":
        """The status for phones, which omits the guess count in a large race to reduce updates."""
        return self._replace(guesses=None) if self._member_count > MOST_BOARDS else self

    @property
    def for_phone_etag(self) -> "RaceStatus":
        """The status for a phone's ETag.

        In a large race, the count of finished games is rounded to tenths of the members, so that it
        changes only about ten times in a round.
        """
        if (count := self._member_count) <= MOST_BOARDS:
            return self
        # Each phone rounds with a different offset, so that they do not all update at once.
        offset = (self.player_id or 0) % count
        return self._replace(guesses=None, finished=(10 * self.finished + offset) // count)

    @property
    def _member_count(self) -> int:
        return (self.members or "").count("\n") + 1


def status_by_club(club_id: str, token_hash: str) -> RaceStatus | None:
    return _status("id", club_id, token_hash)


def status_by_link(link_id: str, token_hash: str) -> RaceStatus | None:
    return _status("link_id", link_id, token_hash)


def _status(column: str, value: str, token_hash: str) -> RaceStatus | None:
    found = rows(_status_sql(column, connection.vendor), token_hash, value)
    if not found:
        return None
    status = RaceStatus(*found[0])
    return status._replace(
        is_late=_has_passed(status.closes_at),
        has_code_expired=_has_passed(status.code_expires_at),
    )


@cache
def _status_sql(column: str, vendor: str) -> str:
    join_text = "group_concat" if vendor == "sqlite" else "string_agg"
    return _STATUS_SQL.format(column=column, join_text=join_text)


def is_open_at(puzzle_id: str, moment: datetime) -> bool:
    found = rows(
        """SELECT word.closes_at FROM game_clubword word
        WHERE word.puzzle_id = %s AND word.opens_at IS NOT NULL AND NOT word.is_closed""",
        puzzle_id,
    )
    return any(deadline is None or moment < _aware(deadline) for (deadline,) in found)


def all_have_finished(word: ClubWord) -> bool:
    [(ranked, finished)] = rows(
        """SELECT count(*), count(play.id) FROM game_member member
        LEFT JOIN game_play play ON play.player_id = member.player_id
            AND play.puzzle_id = %s AND play.outcome <> 'playing'
        WHERE member.club_id = %s AND (%s OR NOT member.is_host)""",
        word.pk,
        word.list.club_id,
        word.list.is_drawn,
    )
    return 0 < finished == ranked


def _has_passed(moment: datetime | None) -> bool:
    return moment is not None and _aware(moment) <= timezone.now()


def _aware(moment: datetime) -> datetime:
    """Add the time zone, which SQLite's cursor leaves out. Times are stored in UTC."""
    return moment.replace(tzinfo=moment.tzinfo or UTC)
