from dataclasses import dataclass

from game.identity.visitors import Visitor
from game.models import Member, Play
from game.play import transactions
from puzzles.models import Puzzle


@dataclass
class Game:
    """A puzzle and a visitor's play of it, which stays unsaved until they first do something."""

    visitor: Visitor
    puzzle: Puzzle
    play: Play
    # For a club's own word: who the visitor is playing as.
    member: Member | None = None
    # Others are playing it live, so only solving it shows the answer.
    is_contested: bool = False

    @property
    def withholds_answer(self) -> bool:
        return self.is_contested and not self.play.is_won

    def lock(self) -> int:
        """Lock whoever the play belongs to, and return their player."""
        if self.member:
            return transactions.lock_member(self.member).player_id
        transactions.lock_players(player_id := self.visitor.ensure_player())
        return player_id
