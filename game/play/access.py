"""Find a visitor's game of a puzzle, and decide whether they may play it."""

from game.common.refusals import UnknownLink
from game.identity.visitors import Visitor
from game.models import Play
from game.play import kinds, queries
from game.play.game import Game


def open_game(visitor: Visitor, puzzle_id: str) -> Game:
    game = _find_game(visitor, puzzle_id)
    _admit(game)
    return game


def follow_link(visitor: Visitor, puzzle_id: str) -> tuple[Game, str]:
    """Return the game and a path to redirect to, which is "" if the board should be shown."""
    game = _find_game(visitor, puzzle_id)
    if not (redirect_path := kinds.of(game.puzzle).redirect_path(game)):
        _admit(game)
    return game, redirect_path


def _find_game(visitor: Visitor, puzzle_id: str) -> Game:
    if (found := queries.puzzle_by_id(puzzle_id, visitor)) is None:
        raise UnknownLink
    _, puzzle, play, visitor.player_id, visitor.days, visitor.branding = found
    assert puzzle is not None
    return Game(visitor, puzzle, play or Play(puzzle=puzzle))


def _admit(game: Game) -> None:
    kind = kinds.of(game.puzzle)
    if game.puzzle.erased_at:
        raise kind.gone(game.visitor, game.puzzle)
    kind.admit(game)
