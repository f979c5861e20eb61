from dataclasses import dataclass

from game.identity.visitors import Visitor
from game.models import Member, Play
from game.play import transactions
from puzzles.models import Puzzle


@dataclass
class Game:
    """A puzzle and a visitor's play of it. The play is not saved until the visitor acts."""

    visitor: Visitor
    puzzle: Puzzle
    play: Play
    # For a word on a club list, this is the member that the visitor is playing as.
    member: Member | None = None
    # While others are still racing on this word, only a win shows the answer.
    is_contested: bool = False

    @property
    def withholds_answer(self) -> bool:
        return self.is_contested and not self.play.is_won

    def lock(self) -> int:
        """Lock the member or the player who owns the play, and return the ID of its player."""
        if self.member:
            return transactions.lock_member(self.member).player_id
        transactions.lock_players(player_id := self.visitor.ensure_player())
        return player_id
