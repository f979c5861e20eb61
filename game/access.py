"""The one look-up that decides who may play a puzzle."""

from dataclasses import dataclass
from datetime import date

from django.http import Http404
from django.utils import timezone

from game.models import Play
from game.refusals import Gone, NothingToPlay
from game.visitors import Visitor
from puzzles import schedule
from puzzles.models import Kind, Language, Puzzle


class UnknownLink(Http404):
    """Says the same of what does not exist and of what this visitor may not see."""


@dataclass
class Game:
    """A puzzle and a visitor's play of it, which stays unsaved until they first do something."""

    visitor: Visitor
    puzzle: Puzzle
    play: Play

    def ensure_player(self) -> int:
        return self.visitor.ensure_player()


def open_daily(visitor: Visitor, language: Language, day: date) -> Game:
    if not schedule.is_released(language, day):
        raise Http404
    try:
        puzzle = schedule.daily_for(language, day)
    except schedule.NoAnswers:
        raise NothingToPlay(
            f"{language} has no answers of {language.daily_length} letters to choose from. "
            "The site’s admin can add some. Your statistics are safe."
        ) from None
    return Game(visitor, puzzle, _play_of(visitor.player_id, puzzle))


def open_game(visitor: Visitor, puzzle_id: str) -> Game:
    try:
        puzzle = Puzzle.objects.select_related("language").get(pk=puzzle_id)
    except Puzzle.DoesNotExist:
        raise UnknownLink from None
    if puzzle.date and puzzle.date > timezone.localdate():
        raise UnknownLink
    if puzzle.erased_at or puzzle.is_expired:
        raise Gone("puzzle", removed=puzzle.is_removed)
    play = _play_of(visitor.player_id, puzzle)
    if play.pk is None and not _may_begin(puzzle):
        raise UnknownLink
    return Game(visitor, puzzle, play)


def _may_begin(puzzle: Puzzle) -> bool:
    """A practice game belongs to whoever started it, and they already have a play."""
    return puzzle.kind == Kind.CUSTOM or (puzzle.kind == Kind.DAILY and puzzle.language.is_enabled)


def _play_of(player_id: int | None, puzzle: Puzzle) -> Play:
    if player_id is not None:
        for play in puzzle.plays.filter(player_id=player_id):
            return play
    return Play(puzzle=puzzle)
