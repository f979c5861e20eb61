"""The queries behind a club's boards and guesses, written out as `game.play.queries` are."""

from django.db import connection

from game.identity.visitors import Visitor
from game.models import Club, ClubList, ClubWord, Member, Play
from puzzles.db.sql import Select, rows
from puzzles.models import Puzzle

# In a club with its own words, a seat is a device's.
_WORD = Select(
    *(ClubWord, ClubList, Club, Member, Play),
    source="""game_clubword clubword JOIN game_clublist clublist ON clublist.id = list_id
    JOIN game_club club ON club.id = clublist.club_id
    LEFT JOIN game_seat seat ON seat.club_id = club.id AND device_id = %s AND seat.player_id = %s
    LEFT JOIN game_member member ON member.id = member_id
    LEFT JOIN game_play play ON play.player_id = member.player_id
        AND play.puzzle_id = clubword.puzzle_id
    WHERE clubword.puzzle_id = %s""",
)


def word_for(
    visitor: Visitor, puzzle: Puzzle
) -> tuple[ClubWord | None, Member | None, Play | None]:
    """With its list and club, who this browser plays as there, and their play."""
    for word, club_list, club, member, play in _WORD(
        visitor.token_hash, visitor.player_id, puzzle.pk
    ):
        word.puzzle, word.list, club_list.club = puzzle, club_list, club
        if member:
            member.club = club
        if play:
            play.puzzle = puzzle
        return word, member, play
    return None, None, None


def closes_after(play: Play) -> bool:
    """Whether its live word is still open, and was at its latest guess."""
    sql = "SELECT 1 FROM game_clubword WHERE puzzle_id = %s AND NOT is_closed AND closes_at > %s"
    return bool(rows(sql, play.puzzle_id, connection.ops.adapt_datetimefield_value(play.played_at)))


def all_have_finished(word: ClubWord) -> bool:
    """Of those who are ranked in its list, if there are any."""
    [(ranked, finished)] = rows(
        """SELECT count(*), count(play.id) FROM game_member member LEFT JOIN game_play play
        ON play.player_id = member.player_id AND puzzle_id = %s AND outcome <> 'playing'
        WHERE club_id = %s AND (%s OR NOT is_host)""",
        *(word.pk, word.list.club_id, word.list.is_drawn),
    )
    return 0 < finished == ranked
