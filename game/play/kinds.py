"""The questions that shared code asks about a puzzle. Each kind answers them in its own folder."""

from collections.abc import Callable, Collection
from typing import Any

from django.urls import reverse

from game.common.refusals import Gone
from game.identity.days import Days
from game.identity.visitors import Visitor
from game.models import Play
from game.play.game import Game
from puzzles.models import Kind, Puzzle

Context = dict[str, Any]
# In a board's query string: show this very puzzle, wherever its link would lead.
THIS_WORD = "word"


class PuzzleKind:
    name: Kind
    # Under templates/. It holds the `_notices.html` above the board and the `_ending.html` below.
    folder: str
    # Everyone plays the same one: search engines may list it, and a review compares results.
    is_public = False
    # Its answer was drawn from a list of answers.
    is_drawn = False
    # A player wrote it, so it can be reported and taken down.
    is_reportable = False
    # A game that is lost with guesses to spare was stopped for its player, not given up.
    stops_games = False

    def admit(self, game: Game) -> None:
        """Refuse unless this visitor may play."""
        raise NotImplementedError

    def leads_to(self, game: Game) -> str:
        """Where the puzzle's link takes this visitor, if not to its own board."""
        return ""

    def surroundings(self, game: Game) -> Context:
        """For its two templates: a `name`, and perhaps a `heading`, or a `page` of its own.

        A kind that happens to know that the player `has_finished_others` saves the ending a query.
        """
        raise NotImplementedError

    def board_path(self, game: Game) -> str:
        """The address that this player would bookmark."""
        return reverse("puzzle", args=[game.puzzle.pk])

    def share_path(self, puzzle: Puzzle) -> str:
        """Where a shared result leads, whenever it is opened."""
        return reverse("puzzle", args=[puzzle.pk])

    def gone(self, visitor: Visitor, puzzle: Puzzle) -> Gone:
        """What to tell this visitor about a puzzle that has expired or was removed."""
        return Gone(removed=puzzle.is_removed)

    def confirm(self, game: Game, play: Play) -> None:
        """Refuse a first or last guess that is too late. Its player is locked."""

    def counts(self, play: Play, days: Days) -> bool:
        """Whether a play that has just ended enters the player's statistics."""
        return False

    def whole(self, puzzle: Puzzle) -> Puzzle:
        """What a report of this puzzle is filed under, and a take-down removes."""
        return puzzle

    def parts(self, whole: Puzzle) -> list[Puzzle]:
        """Every word that a moderator judges it by."""
        return [whole]

    def remove(self, puzzle: Puzzle) -> None:
        """Take down a reportable puzzle. Its link then says that it was removed."""
        raise NotImplementedError

    # Every kind is asked the rest, whatever the puzzle.

    def updates_after(self, game: Game, finished: Play) -> list[Callable[[], None]]:
        """Lock what else the end of this game changes, and say what to do once it is stored."""
        return []

    def contested(self, player_ids: Collection[int]) -> Collection[str]:
        """Of these players' puzzles, those whose answer only a win shows for now."""
        return ()

    def export(self, visitor: Visitor, unfinished: Collection[str]) -> Context:
        """Its sections of a player's download, without the answers of `unfinished` puzzles."""
        return {}

    def merge(self, source: int, into: int) -> None:
        """Give what one player has of this kind to another. Their plays have moved already."""

    def erase(self, visitor: Visitor, *, with_puzzles: bool) -> None:
        """Hide a player's part in this kind, and if asked, what they made. It must be quick."""

    def sweep(self, player_ids: Collection[int]) -> None:
        """Delete what is left of erased players, before their plays go."""

    def purge(self) -> int:
        """Erase what is overdue, and count it."""
        return 0


_kinds: dict[str, PuzzleKind] = {}


def register(kind: type[PuzzleKind]) -> type[PuzzleKind]:
    _kinds[kind.name] = kind()
    return kind


def of(puzzle: Puzzle) -> PuzzleKind:
    return _kinds[puzzle.kind]


def is_from_language(puzzle: Puzzle) -> bool:
    """Whether its answer came from its language's list. A series' list is no such thing."""
    return of(puzzle).is_drawn and not puzzle.language.is_series


def every() -> Collection[PuzzleKind]:
    return _kinds.values()


def board_path(game: Game) -> str:
    return of(game.puzzle).board_path(game)


def was_stopped(play: Play) -> bool:
    return play.is_given_up and of(play.puzzle).stops_games
