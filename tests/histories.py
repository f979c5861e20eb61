"""Many days of play, stored at once."""

from datetime import timedelta
from itertools import cycle

from django.utils import timezone

from game.identity.visitors import COOKIE, Visitor
from game.models import Outcome, Play
from puzzles.models import Kind, Puzzle


def give_history(person, language, days, openers=("about",)):
    """`days` ends today, and has a sign for each: a win's guesses, x for a loss, or . for none."""
    visitor = Visitor(person.cookies[COOKIE].value if COOKIE in person.cookies else "")
    player_id, now, opener = visitor.ensure_player(), timezone.now(), cycle(openers)
    person.cookies[COOKIE] = visitor.token
    plays = []
    for number, sign in enumerate(days, start=1):
        if sign == ".":
            continue
        moment = now - timedelta(days=len(days) - number)
        puzzle, _ = Puzzle.objects.get_or_create(
            kind=Kind.DAILY,
            language=language,
            date=timezone.localdate(moment),
            defaults={"answer": "crane"},
        )
        misses = [next(opener), *["speed"] * 5]
        words = misses if sign == "x" else [*misses[: int(sign) - 1], puzzle.answer]
        plays.append(
            Play(
                player_id=player_id,
                puzzle=puzzle,
                guesses=" ".join(words),
                guess_count=len(words),
                outcome=Outcome.LOST if sign == "x" else Outcome.WON,
                counts=True,
                started_at=moment,
                played_at=moment,
            )
        )
    Play.objects.bulk_create(plays)
