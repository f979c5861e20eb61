"""What a creator sees of their puzzle: a preview, and how its players have done."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from game.custom.route import Route
from game.models import Outcome, Play
from game.play.board import Board
from puzzles.db.batches import batches
from puzzles.models import Puzzle


def solvers(words: Sequence[Puzzle]) -> QuerySet:
    """Each `player` who has guessed, earliest first, with the words `finished` and `won`."""
    return (
        Play.objects.begun()
        .filter(puzzle__in=words)
        .values("player")
        .annotate(
            since=Min("started_at"),
            first_play=Min("pk"),
            finished=Count("pk", filter=~Q(outcome=Outcome.PLAYING)),
            won=Count("pk", filter=Q(outcome=Outcome.WON)),
        )
        .order_by("since", "first_play")
    )


def routes(words: Sequence[Puzzle], found: Iterable[dict[str, int]]) -> Iterator[Route]:
    """One for each of these `solvers`."""
    link_id = words[0].link_id
    wanted = Play.objects.filter(puzzle__in={link_id, *(word.pk for word in words)})
    for batch in batches([solver["player"] for solver in found]):
        plays = defaultdict(list)
        for play in wanted.filter(player__in=batch):
            plays[play.player_id].append(play)
        yield from (Route(link_id, words, plays[player_id]) for player_id in batch)


def solver_name(route: Route, number: int, *, covered: bool = False) -> str:
    """While the letters are covered, so is a nickname that holds an answer."""
    nickname, words = route.nickname, [play.puzzle for play in route.plays]
    if covered and any(w.answer in "".join(w.language.alphabet.words_in(nickname)) for w in words):
        nickname = ""
    return nickname or _("Solver %(number)d") % {"number": number}


def csv_rows(words: Sequence[Puzzle], owner_id: int) -> Iterator[list[object]]:
    """A row for each word that each solver has begun."""
    is_set = bool(words[0].set_link_id)
    yield [
        *("Solver", "Result", "Guesses", "Used hint", "Hard mode", "Started", "Words", "Answer"),
        *(["Word number"] if is_set else []),
    ]
    others = solvers(words).exclude(player=owner_id)
    for number, route in enumerate(routes(words, others), start=1):
        for play in route.begun:
            yield [
                solver_name(route, number),
                play.outcome,
                play.guess_count,
                play.used_hint,
                play.hard_mode,
                timezone.localtime(play.started_at).isoformat(" ", "seconds"),
                play.guesses,
                play.puzzle.written,
                *([play.puzzle.set_position] if is_set else []),
            ]


class Preview:
    """A game won at the first guess, which is never stored."""

    def __init__(self, puzzle: Puzzle, *, covered: bool, spells: bool) -> None:
        self.puzzle = puzzle
        self.play = Play(puzzle=puzzle, guesses=puzzle.answer, guess_count=1, outcome=Outcome.WON)
        self.board = Board(puzzle, self.play, covered=covered, spells=spells)
        alphabet = puzzle.language.alphabet
        self.written = self.board.answer
        self.typed = "" if covered else alphabet.upper(puzzle.answer)

    @property
    def has_extra_tiles(self) -> bool:
        """Whether a letter that the alphabet lacks, such as ß in English, is played as two."""
        return self.puzzle.length > sum(map(str.isalpha, self.puzzle.written))
