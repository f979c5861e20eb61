from collections.abc import Collection

from django.urls import reverse
from django.utils.translation import gettext as _

from game.common.refusals import Gone, NotOpen, WayOn
from game.common.wording import isolated
from game.custom import owning, sets
from game.custom.route import Route, word_path
from game.identity.visitors import Visitor
from game.models import Ownership, Play
from game.play import kinds
from game.play.erasing import BATCH
from game.play.game import Game
from puzzles.db.batches import paced_batches
from puzzles.models import Kind, Puzzle

EXPORTED = ("any_letters", "hint", "message", "creator_name", "max_guesses", "created_at")


@kinds.register
class Custom(kinds.PuzzleKind):
    name = Kind.CUSTOM
    folder = "custom"
    is_reportable = True

    def admit(self, game: Game) -> None:
        """Having the link is enough, and in a set, having finished the words before."""
        puzzle = game.puzzle
        if not puzzle.set_link_id or game.play.guess_count:
            return
        if puzzle.is_out_of_set:
            raise owning.WordGone(self._way_on(puzzle))
        if puzzle != self._route(game).current:
            message = _(
                "It comes later in its set. If you had it open, its creator has moved it: "
                "reload the page."
            )
            raise NotOpen(_("This word is not open yet"), message, self._way_on(puzzle))

    def leads_to(self, game: Game) -> str:
        if game.puzzle.set_link_id != game.puzzle.pk:
            return ""
        route = self._route(game)
        return "" if route.current == game.puzzle else route.path

    def surroundings(self, game: Game) -> kinds.Context:
        puzzle = game.puzzle
        creator = puzzle.creator_name
        heading = _("A puzzle by %(name)s") % {"name": isolated(creator)} if creator else ""
        # The name reaches previews and shared results, so it holds nothing that a user wrote.
        name = _("A puzzle for you")
        if not puzzle.set_link_id:
            return {"name": name, "heading": heading, "nickname": game.play.nickname}
        route = self._route(game)
        numbers = {"number": puzzle.set_position, "words": len(route.plays)}
        # Translators: Which word of a set this is.
        place = _("%(number)d of %(words)d") % numbers
        return {
            "name": f"{name} · {place}",
            "heading": f"{heading or name} · {place}",
            "nickname": route.nickname,
            "route": route,
        }

    def board_path(self, game: Game) -> str:
        return word_path(game.puzzle)

    def share_path(self, puzzle: Puzzle) -> str:
        return reverse("puzzle", args=[puzzle.link_id])

    def gone(self, visitor: Visitor, puzzle: Puzzle) -> Gone:
        if puzzle.is_out_of_set and puzzle.link_id != puzzle.pk:
            return owning.WordGone(self._way_on(puzzle))
        if not owning.owned_by(visitor.player_id).filter(pk=puzzle.link_id).exists():
            return super().gone(visitor, puzzle)
        return Gone(
            removed=False,
            message=_("You made this puzzle, so you can still see its results and extend it."),
            way_on=owning.way_to_page(puzzle),
        )

    def whole(self, puzzle: Puzzle) -> Puzzle:
        return puzzle.set_link or puzzle

    def parts(self, whole: Puzzle) -> list[Puzzle]:
        return sets.words_of(whole)

    def remove(self, puzzle: Puzzle) -> None:
        owning.erase(Puzzle.objects.filter(pk=puzzle.link_id), removed=True)

    def export(self, visitor: Visitor, unfinished: Collection[str]) -> kinds.Context:
        """A set reads as its first word does, and lists all of its `words`."""
        puzzles = []
        for link in owning.owned_by(visitor.player_id).select_related("language"):
            words = [
                {
                    "id": word.pk,
                    "language": word.language.code,
                    "answer": None if word.pk in unfinished else word.written,
                    **{name: getattr(word, name) for name in EXPORTED},
                }
                for word in sets.words_of(link)
            ]
            entry = {**words[0], "id": link.pk, "expires_at": link.expires_at}
            puzzles.append({**entry, "words": words} if link.set_link_id else entry)
        return {"puzzles": puzzles}

    def merge(self, source: int, into: int) -> None:
        Ownership.objects.filter(player=source).update(player=into)

    def erase(self, visitor: Visitor, *, with_puzzles: bool) -> None:
        if with_puzzles:
            owning.erase(Puzzle.objects.filter(ownership__player=visitor.player_id), removed=True)
        Ownership.objects.filter(player=visitor.player_id).delete()
        # Creators see these plays, so they cannot wait for the sweep.
        shown = Play.objects.filter(player=visitor.player_id, puzzle__kind=self.name)
        list(shown.select_for_update(of=["self"]).values_list("pk"))
        shown.delete()

    def purge(self) -> int:
        overdue = Puzzle.objects.overdue().filter(owning.IS_LINK)
        return sum(
            owning.erase(overdue.filter(pk__in=batch), removed=False)
            for batch in paced_batches(list(overdue.values_list("pk", flat=True)), BATCH)
        )

    def _route(self, game: Game) -> Route:
        return Route.of(game.visitor.player_id, game.puzzle.link_id)

    def _way_on(self, puzzle: Puzzle) -> WayOn:
        return WayOn(_("Go to your word"), self.share_path(puzzle))
