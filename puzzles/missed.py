"""Words that players try and the lists lack."""

import logging
from datetime import date

from django.db import Error
from django.db.models import Case, Exists, F, OuterRef, QuerySet, When
from django.utils import timezone

from puzzles.models import Language, MissedWord, Puzzle, Word
from puzzles.scorer import Mark, score

logger = logging.getLogger(__name__)

MAX_KEPT = 2000
# Making room for many at once gives a newcomer time to be missed again.
KEPT_AFTER_TRIM = 1500


def record(language: Language, word: str) -> None:
    """Count a refusal of a normalised word. A failure to store it is only logged."""
    missed = MissedWord.objects.filter(language=language)
    today = timezone.localdate()
    try:
        if not _count(missed.filter(text=word), today):
            first = MissedWord(
                language=language, text=word, times=1, last_day=today, times_on_last_day=1
            )
            MissedWord.objects.bulk_create([first], ignore_conflicts=True)
            if missed.count() > MAX_KEPT:
                rarest = missed.order_by("-times", "-pk")[KEPT_AFTER_TRIM:]
                missed.filter(pk__in=rarest.values("pk")).delete()
    except Error as error:
        logger.warning("A missed word was not counted: %s", type(error).__name__)


def _count(missed: QuerySet[MissedWord], today: date) -> int:
    return missed.update(
        times=F("times") + 1,
        times_on_last_day=Case(When(last_day=today, then=F("times_on_last_day") + 1), default=1),
        last_day=today,
    )


def most_missed() -> list[MissedWord]:
    """Those that await a decision, the most frequent first.

    Players who are closing in on today's word type things very like it, so today's refusals of
    such words are left out of the count until tomorrow.
    """
    today = timezone.localdate()
    answers = dict(Puzzle.objects.filter(date=today).values_list("language", "answer"))
    listed = Word.objects.filter(language=OuterRef("language"), text=OuterRef("text"))
    waiting = MissedWord.objects.filter(~Exists(listed), is_dismissed=False)
    words = list(waiting.prefetch_related("language"))
    for word in words:
        if word.last_day == today and _resembles(word.text, answers.get(word.language_id, "")):
            word.times -= word.times_on_last_day
    return sorted((word for word in words if word.times), key=lambda w: (-w.times, w.text))


def _resembles(word: str, answer: str) -> bool:
    if len(word) != len(answer):
        return False
    marks = score(word, answer)
    return 2 * marks.count(Mark.CORRECT) + marks.count(Mark.PRESENT) >= len(answer)
