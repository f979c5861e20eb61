"""Recording that a player has asked for the hint."""

from django.utils.translation import gettext as _

from game.common.refusals import Refused
from game.play import transactions
from game.play.game import Game


def take_hint(game: Game) -> None:
    if not game.puzzle.hint:
        raise Refused(_("This puzzle has no hint."))
    if game.play.is_over:
        return
    with transactions.atomic():
        player_id = game.lock()
        game.puzzle.hint = transactions.lock_puzzle(game.puzzle).hint
        game.play, _is_new = game.puzzle.plays.update_or_create(
            player_id=player_id, defaults={"used_hint": True}
        )
