from argparse import ArgumentParser
from collections import Counter
from statistics import fmean
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from game.review.findings import LENGTHS
from puzzles.management.base import WordListCommand
from puzzles.models import Language

MAX_HARDEST_SHOWN = 10


class Command(WordListCommand):
    help = "Let the review's solver play every answer, and print its mean and its worst case."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", metavar="CODE", help="default: the default language")
        parser.add_argument("--length", metavar="N", type=int, help="default: that of its daily")
        parser.add_argument("--hard", action="store_true", help="play in hard mode")

    def handle(self, *args: Any, **options: Any) -> None:
        from game.review.vocabulary import Unsolvable, solver_for

        if not Language.objects.exists():
            raise CommandError("This site has no words yet. Start it once with `hunchword serve`.")
        language = self.find_edition(options["language"]).language
        length = language.daily_length if options["length"] is None else options["length"]
        if length not in LENGTHS:
            raise CommandError(
                f"The solver plays words of {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}."
            )
        try:
            solver, opening = solver_for(language, length)
        except Unsolvable as error:
            raise CommandError(error) from None
        playing = solver.games(solver.answers, opening, hard_mode=options["hard"])
        is_quiet = not options["verbosity"]
        games = tqdm(playing, total=len(solver.answers), unit=" answers", disable=is_quiet)
        upper = language.alphabet.upper
        needed = {upper(game[-1]): len(game) for game in games}
        self.stdout.write(
            f"{language}, {length} letters: {len(needed):,} answers, opening {upper(opening)}"
        )
        self._summarise(needed)

    def _summarise(self, needed: dict[str, int]) -> None:
        for guesses, answers in sorted(Counter(needed.values()).items()):
            self.stdout.write(f"Solved in {guesses:>2}: {answers:>7,}")
        worst = max(needed.values())
        hardest = sorted(word for word, guesses in needed.items() if guesses == worst)
        more = " …" if len(hardest) > MAX_HARDEST_SHOWN else ""
        self.stdout.write(f"Hardest: {' '.join(hardest[:MAX_HARDEST_SHOWN])}{more}")
        self.stdout.write(f"Mean {fmean(needed.values()):.4f} guesses, worst case {worst}")
