"""One solver's way through a set."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.common.wording import listed
from game.models import Play
from game.play import kinds, sharing
from puzzles.models import Puzzle
from puzzles.scorer import Mark


def word_path(word: Puzzle) -> str:
    """The first puzzle's own address is the set's link, which would lead on from it."""
    path = reverse("puzzle", args=[word.pk])
    return f"{path}?{kinds.THIS_WORD}" if word.set_link_id == word.pk else path


class Route:
    def __init__(self, link_id: str, words: Iterable[Puzzle], plays: Iterable[Play]) -> None:
        by_word = {play.puzzle_id: play for play in plays}
        self.link_id = link_id
        self.nickname = by_word[link_id].nickname if link_id in by_word else ""
        # One for each word, in order. Those not yet opened are unsaved.
        self.plays: list[Play] = []
        for word in words:
            play = by_word.get(word.pk) or Play()
            play.puzzle = word
            self.plays.append(play)

    @classmethod
    def of(cls, player_id: int, link_id: str) -> "Route":
        puzzles = list(Puzzle.objects.filter(set_link=link_id, erased_at=None))
        words = sorted((p for p in puzzles if p.set_position), key=lambda p: p.set_position or 0)
        return cls(link_id, words, Play.objects.filter(player=player_id, puzzle__in=puzzles))

    @property
    def current(self) -> Puzzle | None:
        """The first word that is not finished."""
        return next((play.puzzle for play in self.plays if not play.is_over), None)

    @property
    def begun(self) -> list[Play]:
        return [play for play in self.plays if play.guess_count]

    @property
    def finished(self) -> list[Play]:
        return [play for play in self.plays if play.is_over]

    @property
    def solved(self) -> int:
        return sum(play.is_won for play in self.plays)

    @property
    def path(self) -> str:
        """Where the solver carries on."""
        word = self.current
        return word_path(word) if word else reverse("set_results", args=[self.link_id])

    @property
    def score(self) -> str:
        # Translators: Both numbers count words.
        score = ngettext(
            "%(solved)d of %(words)d solved", "%(solved)d of %(words)d solved", self.solved
        )
        return score % {"solved": self.solved, "words": len(self.plays)}

    def result(self, title: str, link: str, *, blue_orange: bool) -> sharing.Result:
        """A line for each word, with no letters."""
        shapes = sharing.BLUE_ORANGE_SHAPES if blue_orange else sharing.SHAPES
        told = [
            _("Word %(number)d: %(result)s")
            % {"number": number, "result": listed(sharing.summary(play))}
            for number, play in enumerate(self.plays, start=1)
        ]
        marks = [Mark.CORRECT if play.is_won else Mark.ABSENT for play in self.plays]
        drawn = [f"{shapes[mark]} {line}" for mark, line in zip(marks, told, strict=True)]
        heading = f"{title}: {self.score}"
        return sharing.Result(*("\n".join([heading, *lines, link]) for lines in (drawn, told)))
