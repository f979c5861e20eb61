"""Remembering what a bulk change did to the calendar, so that undoing it restores them."""

from puzzles import schedule, words
from puzzles.db.batches import paced_batches
from puzzles.models import Kind, Puzzle, RedrawnDay, ReplacedDaily, WordChange


def record(change: WordChange, daily: Puzzle, replacement: str) -> None:
    assert daily.date is not None
    change.replaced_dailies.create(
        language_id=daily.language_id,
        date=daily.date,
        puzzle_id=daily.pk,
        answer=daily.answer,
        cycle=daily.cycle,
        set_by=daily.set_by,
        replacement=replacement,
    )


def restore(change: WordChange) -> None:
    """Put back each unplayed daily that is still as the change left it, once its word is back."""
    replaced = change.replaced_dailies.select_related("language").order_by("-pk")
    for (old,) in paced_batches(replaced, size=1):
        with schedule.locked_schedule(old.language):
            is_due = old.date >= schedule.open_dates()[0] and schedule.runs_on(
                old.language, old.date
            )
            if is_due and words.daily_answers(old.language).filter(text=old.answer).exists():
                _put_back(old)
            old.delete()


def _put_back(old: ReplacedDaily) -> None:
    word = {
        **schedule.as_answer(old.language, old.answer),
        "cycle": old.cycle,
        "set_by": old.set_by,
    }
    day = old.language.puzzles.filter(date=old.date)
    if not day.exists():
        old.language.puzzles.create(id=old.puzzle_id, kind=Kind.DAILY, date=old.date, **word)
    elif not day.filter(answer=old.replacement, set_by="", is_begun=False).update(**word):
        return
    # The day has its word again, so its history must not say that it was lost.
    RedrawnDay.objects.filter(
        language=old.language, date=old.date, created_at__gte=old.change.started_at
    ).delete()
