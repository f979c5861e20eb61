"""The queries behind every board and guess. `puzzles.db.sql` says why they are written out."""

from datetime import date, datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db import connection
from django.utils import timezone

from game import branding
from game.identity.days import Days
from game.identity.visitors import Visitor
from game.models import NOBODY, Club, Member, Play, Player, SiteLook
from puzzles.db.sql import Select, rows, update
from puzzles.models import Language, Puzzle, SiteOptions
from puzzles.schedule import dailies as schedule

_WITH_PLAYER = """LEFT JOIN game_device device ON token_hash = %s
    LEFT JOIN game_player player ON player.id = device.player_id
    LEFT JOIN puzzles_siteoptions siteoptions ON siteoptions.id = 1
    LEFT JOIN game_sitelook sitelook ON sitelook.id = 1"""
_WITH_PLAY = "LEFT JOIN game_play play ON play.player_id = player.id AND puzzle_id = puzzle.id"
# Until a player has chosen a zone, the site's date and the browser's are enough.
_DAILIES = Select(
    *(Language, Puzzle, Play, Player, SiteOptions, SiteLook),
    source=f"""puzzles_language language {_WITH_PLAYER}
    LEFT JOIN puzzles_puzzle puzzle ON language_id = language.id AND date BETWEEN %s AND %s
        AND (date IN (%s, %s) OR player.time_zone <> '') {_WITH_PLAY}
    WHERE is_enabled ORDER BY is_default DESC, language.name""",
)
_PUZZLE = Select(
    *(Language, Puzzle, Play, Player, SiteOptions, SiteLook),
    source=f"""puzzles_puzzle puzzle
    JOIN puzzles_language language ON language.id = language_id {_WITH_PLAYER} {_WITH_PLAY}
    WHERE puzzle.id = %s""",
)
_UNFINISHED_DAILIES = Select(
    Play,
    Puzzle,
    source="""puzzles_puzzle puzzle JOIN game_play play ON puzzle_id = puzzle.id
    WHERE player_id = %s AND language_id = %s AND date >= %s
    AND outcome = 'playing' AND guess_count > 0 ORDER BY date""",
)
_MEMBERSHIPS = Select(
    Member,
    Club,
    source="""game_member member JOIN game_club club ON club.id = club_id
    WHERE player_id = %s AND language_id = %s""",
)
_ONWARD = Select(
    *(Language, Member, Club),
    source="""puzzles_language language
    LEFT JOIN game_member member ON language.id = %s AND member.player_id = %s
    LEFT JOIN game_club club ON club.id = club_id AND club.language_id = language.id
    WHERE language.id = %s OR is_enabled AND NOT EXISTS (
        SELECT 1 FROM puzzles_puzzle puzzle CROSS JOIN game_play play
        WHERE puzzle.language_id = language.id AND date = %s AND puzzle_id = puzzle.id
        AND play.player_id = %s AND outcome <> 'playing')
    ORDER BY is_default DESC, language.name""",
)


class Found(NamedTuple):
    language: Language
    puzzle: Puzzle | None
    play: Play | None
    player_id: int
    days: Days
    look: branding.Look


def dailies(day: date | None, visitor: Visitor) -> list[Found]:
    """For each language that is switched on, the default first.

    Without a `day`, only the result can say which date is this player's, so it has a row for each
    daily that might be theirs.
    """
    if day:
        dates = (day, day, day, day)
    else:
        now = timezone.now()
        zone = ZoneInfo(visitor.browser_zone) if visitor.browser_zone else None
        shown = (timezone.localdate(now), timezone.localdate(now, zone))
        dates = (*schedule.dates_on_earth(now), *shown)
    found = [_found(visitor, *row) for row in _DAILIES(visitor.token_hash, *dates)]
    by_code = {each.language.code: each.language for each in found}
    for each in found:
        if each.language.is_series and each.language.tag in by_code:
            each.language.borrows = by_code[each.language.tag]
    return found


def puzzle_by_id(puzzle_id: str, visitor: Visitor) -> Found | None:
    return next((_found(visitor, *row) for row in _PUZZLE(visitor.token_hash, puzzle_id)), None)


def _found(
    visitor: Visitor,
    language: Language,
    puzzle: Puzzle | None,
    play: Play | None,
    player: Player | None,
    options: SiteOptions | None,
    look: SiteLook | None,
) -> Found:
    if puzzle:
        puzzle.language = language
        if play:
            play.puzzle = puzzle
    days = Days(player, options or SiteOptions(), visitor.browser_zone)
    player_id = player.pk if player else NOBODY
    return Found(language, puzzle, play, player_id, days, branding.just_read(look))


def unfinished_dailies(player_id: int, language: Language, first: date) -> list[Play]:
    """Those that are begun, oldest first."""
    found = _UNFINISHED_DAILIES(player_id, language.pk, first)
    for play, puzzle in found:
        play.puzzle = puzzle
    return [play for play, _ in found]


def memberships(player_id: int, language: Language) -> list[Member]:
    """In the clubs that follow this language's daily."""
    found = _MEMBERSHIPS(player_id, language.pk)
    for member, club in found:
        member.club = club
    return [member for member, _ in found]


def onward(player_id: int, language: Language, today: date) -> tuple[list[Member], list[Language]]:
    """Where a daily leads on to: its `memberships`, and the others that are yet to be finished."""
    members, others = [], []
    for daily, member, club in _ONWARD(language.pk, player_id, language.pk, today, player_id):
        if club:
            member.club = club
            members.append(member)
        elif daily != language and schedule.runs_on(daily, today):
            others.append(daily)
    return members, others


def counted_dailies(player_id: int, language: Language) -> list[tuple[Any, ...]]:
    """The date, outcome and number of guesses of each."""
    # SQLite takes the left of a CROSS JOIN first, and a player has fewer plays than a site days.
    return rows(
        """SELECT date, outcome, guess_count FROM game_play CROSS JOIN puzzles_puzzle puzzle
        WHERE puzzle.id = puzzle_id AND player_id = %s AND counts AND language_id = %s""",
        player_id,
        language.pk,
    )


def is_first_finish_without_link(player_id: int) -> bool:
    finished = rows(
        """SELECT 1 FROM game_play play WHERE player_id = %s AND outcome <> 'playing'
        AND NOT EXISTS (SELECT 1 FROM game_signinlink WHERE player_id = play.player_id) LIMIT 2""",
        player_id,
    )
    return len(finished) == 1


def can_be_reviewed(play: Play) -> bool:
    """Whether its review is stored, or else there are other answers of its length to count."""
    puzzle = play.puzzle
    sql = """SELECT 1 FROM puzzles_word
        WHERE list = 'answers' AND language_id = %s AND length = %s AND text <> %s
        UNION ALL SELECT 1 FROM game_review WHERE play_id = %s LIMIT 1"""
    return bool(rows(sql, puzzle.language.base.pk, puzzle.length, puzzle.answer, play.pk))


def lock_player(player_id: int) -> bool:
    """Whether they are still there. On SQLite the transaction is itself the lock."""
    lock = " FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    return bool(rows(f"SELECT 1 FROM game_player WHERE id = %s AND NOT is_erased{lock}", player_id))


def mark_begun(puzzle: Puzzle) -> bool:
    """Whether it still has the answer that it was read with."""
    sql = "UPDATE puzzles_puzzle SET is_begun = TRUE WHERE id = %s AND answer = %s"
    return update(sql, puzzle.pk, puzzle.answer) == 1


def store_guess(play: Play, read_start: datetime) -> bool:
    """Save a play that is one guess ahead of its row, if any. Of many tries, one succeeds.

    It also fails if a merge has changed the row's player, or its start, since it was read, or if
    the game was given up.
    """
    adapt = connection.ops.adapt_datetimefield_value
    values = [play.guesses, play.guess_count, play.hard_mode, str(play.outcome), play.counts]
    values += [adapt(play.started_at), adapt(play.played_at)]
    if play.pk:
        changed = update(
            """UPDATE game_play SET guesses = %s, guess_count = %s, hard_mode = %s, outcome = %s,
            counts = %s, started_at = %s, played_at = %s
            WHERE id = %s AND guess_count = %s AND player_id = %s AND started_at = %s
            AND outcome = 'playing'""",
            *(*values, play.pk, play.guess_count - 1, play.player_id, adapt(read_start)),
        )
        return changed == 1
    added = rows(
        """INSERT INTO game_play (guesses, guess_count, hard_mode, outcome, counts,
        started_at, played_at, player_id, puzzle_id, used_hint, nickname)
        VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, FALSE, '')
        ON CONFLICT DO NOTHING RETURNING id""",
        *(*values, play.player_id, play.puzzle_id),
    )
    if added:
        play.pk, play._state.adding = added[0][0], False
    return bool(added)
