"""The one look-up that decides who may play a puzzle."""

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
    """Either the path that the link leads this visitor on to, or no path and their open game."""
    game = find_game(visitor, puzzle_id)
    kind = kinds.of(game.puzzle)
    if not (elsewhere := kind.leads_to(game)):
        kind.admit(game)
    return game, elsewhere


def find_game(visitor: Visitor, puzzle_id: str) -> Game:
    """It admits nobody, so do not show or play what it finds."""
    if (found := queries.puzzle_by_id(puzzle_id, visitor)) is None:
        raise UnknownLink
    _, puzzle, play, visitor.player_id, visitor.days, visitor.look = found
    assert puzzle is not None
    if puzzle.erased_at or puzzle.is_expired:
        raise kinds.of(puzzle).gone(visitor, puzzle)
    return Game(visitor, puzzle, play or Play(puzzle=puzzle))
