"""Practice games. Their words ignore the schedule, so they say nothing about dailies to come."""

import secrets

from django.db.models import Exists, QuerySet
from django.utils.translation import ngettext

from game.models import Outcome, Play
from game.play import writing
from game.play.tally import Tally
from game.web.refusals import Refused
from puzzles import schedule
from puzzles.models import Kind, Language, Puzzle, Word

LENGTHS = range(4, 9)


def plays_of(player_id: int, language: Language) -> QuerySet[Play]:
    return Play.objects.filter(
        player=player_id, puzzle__kind=Kind.PRACTICE, puzzle__language=language
    ).order_by("-pk")


def tally(player_id: int, language: Language) -> Tally:
    return Tally.of(plays_of(player_id, language))


def unfinished(player_id: int, language: Language) -> Play | None:
    return plays_of(player_id, language).filter(outcome=Outcome.PLAYING, guess_count__gt=0).first()


def lengths_on_offer(language: Language) -> list[int]:
    has_answers = [Exists(Word.objects.answers(language, length)) for length in LENGTHS]
    found = Language.objects.filter(pk=language.pk).values_list(*has_answers).get()
    return [length for length, is_there in zip(LENGTHS, found, strict=True) if is_there]


def start(player_id: int, language: Language, length: int) -> Puzzle:
    answers = set(Word.objects.answers(language, length).texts())
    if not answers:
        reason = ngettext(
            "%(language)s has no answers of %(n)d letter. Choose another length.",
            "%(language)s has no answers of %(n)d letters. Choose another length.",
            length,
        )
        raise Refused(reason % {"language": language, "n": length})
    plays = plays_of(player_id, language)
    history = [w for w in plays.values_list("puzzle__answer", flat=True) if w in answers]
    fresh = answers.difference(history) or answers.difference(history[: len(answers) // 2])
    with writing.step():
        writing.lock_players(player_id)
        # Pressing the button twice leads to one game.
        for untouched in plays.filter(guess_count=0).select_related("puzzle"):
            if untouched.puzzle.length == length:
                return untouched.puzzle
        word = schedule.as_answer(language, secrets.choice(sorted(fresh)))
        puzzle = language.puzzles.create(kind=Kind.PRACTICE, **word)
        puzzle.plays.create(player_id=player_id)
    return puzzle
