"""Find a visitor's game of a puzzle, and decide whether they may play it."""

from game.common.refusals import UnknownLink
from game.identity.visitors import Visitor
from game.models import Play
from game.play import kinds, queries
from game.play.game import Game


def open_game(visitor: Visitor, puzzle_id: str) -> Game:
    game = find_game(visitor, puzzle_id)
    kinds.of(game.puzzle).admit(game)
    return game


def follow_link(visitor: Visitor, puzzle_id: str) -> tuple[Game, str]:
    """Return the game and a path to redirect to. With an empty path, the game may be played."""
    game = find_game(visitor, puzzle_id)
    kind = kinds.of(game.puzzle)
    if not (redirect_path := kind.leads_to(game)):
        kind.admit(game)
    return game, redirect_path


def find_game(visitor: Visitor, puzzle_id: str) -> Game:
    """Load a game without checking access. Use `open_game` for one that is shown or played."""
    if (found := queries.puzzle_by_id(puzzle_id, visitor)) is None:
        raise UnknownLink
    _, puzzle, play, visitor.player_id, visitor.days, visitor.branding = found
    assert puzzle is not None
    if puzzle.erased_at or puzzle.is_expired:
        raise kinds.of(puzzle).gone(visitor, puzzle)
    return Game(visitor, puzzle, play or Play(puzzle=puzzle))
