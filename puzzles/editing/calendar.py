"""Choosing the words of days to come."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date, timedelta

from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from puzzles.db.batches import paced_batches
from puzzles.editing import EditRefused, words
from puzzles.editing.supply import kind_of_answers
from puzzles.models import Kind, Language, Puzzle
from puzzles.schedule import dailies
from puzzles.words import daily_answers

HORIZON = timedelta(days=730)
RECENT = timedelta(days=90)
FILL_DAYS = 31
NO_OTHER = "There is no other answer to draw."
IN_ORDER = "This day already has the word that the list’s order gives it."


def why_fixed(language: Language, day: date, puzzle: Puzzle | None) -> str:
    """Why this day's word cannot be changed, or nothing if it can."""
    if day < dailies.open_dates()[0]:
        return "A past day’s word cannot be changed."
    if not dailies.runs_on(language, day):
        return f"{language} has no puzzle on this day."
    if day > timezone.localdate() + HORIZON:
        return "Words can be chosen up to two years ahead."
    if puzzle and puzzle.is_begun:
        return "Someone has made a guess, so this day’s word can no longer be changed."
    return ""


def set_word(language: Language, day: date, typed: str, editor: str) -> Puzzle:
    word = words.read(language, typed).letters
    shown, length = language.alphabet.upper(word), language.daily_length
    if len(word) != length and not language.is_series:
        raise EditRefused(f"{shown} has {len(word)} letters, and this daily has {length}.")
    with _editing(language, day):
        if not daily_answers(language).filter(text=word).exists():
            raise EditRefused(f"{shown} is not on the Answers list. Add or move it there first.")
        cycle = Puzzle.objects.dailies(language).aggregate(last=Max("cycle", default=0))["last"]
        puzzle = _store(language, day, word, cycle, editor)
        if language.is_in_order:
            dailies.follow_order(language)
        else:
            _redraw_random_twins(puzzle)
        return puzzle


def set_days(
    language: Language, days: Mapping[str, str], editor: str
) -> tuple[list[Puzzle], list[str]]:
    """Set words by ISO date, and give the days that were set, and why any other was not."""
    language.refresh_from_db()
    chosen = language.puzzles.exclude(set_by="").exclude(date=None).values_list("date", "answer")
    already_set, puzzles, refusals = dict(chosen), [], []
    for ((iso_date, word),) in paced_batches(days.items(), size=1):
        day = date.fromisoformat(iso_date)
        try:
            if already_set.get(day, word) != word:
                raise EditRefused("An editor has already set another word.")
            puzzles.append(set_word(language, day, word, editor))
        except EditRefused as refusal:
            refusals.append(f"{iso_date} was not set. {refusal}")
    return puzzles, refusals


def _redraw_random_twins(puzzle: Puzzle) -> None:
    """Nobody chose these repeats, and a warning would give their word away."""
    drawn = _twins(puzzle).filter(date__gt=dailies.open_dates()[-1], set_by="", is_begun=False)
    for day in _days(drawn):
        _store(puzzle.language, day, *dailies.draw(puzzle.language, day, avoid=[puzzle.answer]))


def redraw(language: Language, day: date) -> Puzzle:
    with _editing(language, day):
        current = list(language.puzzles.filter(date=day).values_list("answer", flat=True))
        answer, cycle = dailies.draw(language, day, avoid=current)
        if answer in current:
            raise EditRefused(IN_ORDER if language.is_in_order else NO_OTHER)
        puzzle = _store(language, day, answer, cycle)
        dailies.follow_order(language)
        return puzzle


def swap(language: Language, day: date, other_day: date, editor: str) -> tuple[Puzzle, Puzzle]:
    if day == other_day:
        raise EditRefused("Choose a different day to swap with.")
    with _editing(language, day, other_day):
        one, other = dailies.daily_for(language, day), dailies.daily_for(language, other_day)
        # Only as set days can they stay out of the list's order.
        set_by = editor if language.is_in_order else ""
        _store(language, day, other.answer, other.cycle, other.set_by or set_by)
        _store(language, other_day, one.answer, one.cycle, one.set_by or set_by)
        # An import that is still running may have withdrawn either word.
        dailies.replace_withdrawn_answers(language)
    return one, other


def fill(language: Language, first: date, last: date) -> int:
    """Draw a word for each day in this span that is open and has none, and count them."""
    taken = set(language.puzzles.filter(date__range=(first, last)).values_list("date", flat=True))
    span = (first + timedelta(days=n) for n in range((last - first).days + 1))
    empty = [day for day in span if day not in taken and not why_fixed(language, day, None)]
    for (day,) in paced_batches(empty, size=1):
        with _editing(language):
            dailies.daily_for(language, day)
    return len(empty)


def repeats(puzzle: Puzzle, known_days: Collection[date] = ()) -> list[date]:
    """Nearby days with the same word: past ones, and those whose words the editor knows."""
    ended = Q(date__lt=dailies.open_dates()[0])
    return _days(_twins(puzzle).filter(ended | Q(date__in=known_days)))


def repeats_for(puzzle: Puzzle, editor: str) -> tuple[list[date], bool]:
    """The repeats that this editor may be told the days of, and whether there are others."""
    twins = _twins(puzzle)
    known = repeats(puzzle, _days(twins.filter(set_by=editor)))
    return known, twins.exclude(date__in=known).exists()


def _twins(puzzle: Puzzle) -> QuerySet[Puzzle]:
    assert puzzle.date is not None
    return Puzzle.objects.exclude(pk=puzzle.pk).filter(
        language=puzzle.language_id,
        answer=puzzle.answer,
        date__range=(puzzle.date - RECENT, puzzle.date + RECENT),
    )


def _days(dailies: QuerySet[Puzzle]) -> list[date]:
    return sorted(day for day in dailies.values_list("date", flat=True) if day)


@contextmanager
def _editing(language: Language, *days: date) -> Iterator[None]:
    try:
        with dailies.locked_schedule(language):
            for day in days:
                # Locked, so that a first guess comes wholly before this edit or after it.
                puzzle = language.puzzles.select_for_update(no_key=True).filter(date=day).first()
                if reason := why_fixed(language, day, puzzle):
                    raise EditRefused(reason)
            yield
    except dailies.NoAnswers:
        raise EditRefused(f"{language} has no {kind_of_answers(language)} to draw from.") from None


def _store(language: Language, day: date, answer: str, cycle: int, set_by: str = "") -> Puzzle:
    word = {**dailies.as_answer(language, answer), "cycle": cycle, "set_by": set_by}
    language.puzzles.filter(date=day, is_begun=False).update(**word)
    return language.puzzles.get_or_create(date=day, defaults={"kind": Kind.DAILY, **word})[0]
