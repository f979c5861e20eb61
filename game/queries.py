"""The queries behind every board and guess. `puzzles.sql` says why they are written out."""

from datetime import date
from typing import Any

from django.db import connection

from game.models import Club, Device, Member, Play
from puzzles.models import Language, Puzzle
from puzzles.sql import Select, rows

_ENABLED_LANGUAGES = Select(
    Language, source="puzzles_language language WHERE is_enabled ORDER BY is_default DESC, name"
)
_DAILY = Select(Puzzle, source="puzzles_puzzle puzzle WHERE language_id = %s AND date = %s")
_PUZZLE = Select(
    Puzzle,
    Language,
    source="""puzzles_puzzle puzzle JOIN puzzles_language language ON language.id = language_id
    WHERE puzzle.id = %s""",
)
_DEVICE_AND_PLAY = Select(
    Device,
    Play,
    source="""game_device device
    LEFT JOIN game_play play ON play.player_id = device.player_id AND puzzle_id = %s
    WHERE token_hash = %s""",
)
_UNFINISHED_DAILY = Select(
    Play,
    Puzzle,
    source="""puzzles_puzzle puzzle JOIN game_play play ON puzzle_id = puzzle.id
    WHERE player_id = %s AND language_id = %s AND date = %s AND outcome = 'playing'""",
)
_MEMBERSHIPS = Select(
    Member,
    Club,
    source="""game_member member JOIN game_club club ON club.id = club_id
    WHERE player_id = %s AND language_id = %s""",
)


def enabled_languages() -> list[Language]:
    """The default first."""
    return [language for (language,) in _ENABLED_LANGUAGES()]


def drawn_daily(language: Language, day: date) -> Puzzle | None:
    for (puzzle,) in _DAILY(language.pk, day):
        puzzle.language = language
        return puzzle
    return None


def puzzle_with_language(puzzle_id: str) -> Puzzle | None:
    for puzzle, language in _PUZZLE(puzzle_id):
        puzzle.language = language
        return puzzle
    return None


def player_and_play(token_hash: str, puzzle: Puzzle) -> tuple[int | None, Play | None]:
    for device, play in _DEVICE_AND_PLAY(puzzle.pk, token_hash):
        if play:
            play.puzzle = puzzle
        return device.player_id, play
    return None, None


def unfinished_daily(player_id: int, language: Language, day: date) -> Play | None:
    for play, puzzle in _UNFINISHED_DAILY(player_id, language.pk, day):
        play.puzzle = puzzle
        return play
    return None


def memberships(player_id: int | None, language: Language) -> list[Member]:
    """In the clubs that follow this language's daily."""
    found = _MEMBERSHIPS(player_id, language.pk)
    for member, club in found:
        member.club = club
    return [member for member, _ in found]


def counted_dailies(player_id: int | None, language: Language) -> list[tuple[Any, ...]]:
    """The date, outcome and number of guesses of each."""
    # SQLite takes the left of a CROSS JOIN first, and a player has fewer plays than a site days.
    return rows(
        """SELECT date, outcome, guess_count FROM game_play CROSS JOIN puzzles_puzzle puzzle
        WHERE puzzle.id = puzzle_id AND player_id = %s AND counts AND language_id = %s""",
        player_id,
        language.pk,
    )


def is_first_finish_without_link(player_id: int | None) -> bool:
    finished = rows(
        """SELECT 1 FROM game_play play WHERE player_id = %s AND outcome <> 'playing'
        AND NOT EXISTS (SELECT 1 FROM game_signinlink WHERE player_id = play.player_id) LIMIT 2""",
        player_id,
    )
    return len(finished) == 1


def store_next_guess(play: Play) -> bool:
    """Save a play that is one guess ahead of its row. Of any number of tries, one matches."""
    adapt = connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(
            """UPDATE game_play SET guesses = %s, guess_count = %s, hard_mode = %s, outcome = %s,
            counts = %s, started_at = %s, played_at = %s WHERE id = %s AND guess_count = %s""",
            [
                *(play.guesses, play.guess_count, play.hard_mode, str(play.outcome), play.counts),
                *(adapt(play.started_at), adapt(play.played_at), play.pk, play.guess_count - 1),
            ],
        )
        return cursor.rowcount == 1
