"""What a play records beside its guesses: that the hint was taken, and a nickname."""

from typing import Any

from django.utils.translation import gettext as _

from game.common.refusals import Refused
from game.play import transactions
from game.play.game import Game


def take_hint(game: Game) -> None:
    if not game.puzzle.hint:
        raise Refused(_("This puzzle has no hint."))
    if not game.play.is_over:
        _note(game, used_hint=True)


def set_nickname(game: Game, nickname: str) -> None:
    _note(game, nickname=nickname)


@transactions.atomic()
def _note(game: Game, **fields: Any) -> None:
    player_id = game.lock()
    game.puzzle.hint = transactions.lock_puzzle(game.puzzle).hint
    game.play, _is_new = game.puzzle.plays.update_or_create(player_id=player_id, defaults=fields)
