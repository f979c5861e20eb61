"""The daily schedule. A date's word is drawn when it is first needed, then stored."""

import secrets
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from puzzles import words
from puzzles.db.batches import paced_batches
from puzzles.models import Kind, Language, Puzzle, RedrawnDay, SiteOptions, Word, WordList
from puzzles.schedule import order
from puzzles.schedule.timetable import DAY

# Where one pass through the list meets the next, a word still stays this many puzzles from itself.
REPEAT_GAP_DAYS = 30
# The clocks of all time zones lie between these two offsets from UTC.
FURTHEST_WEST, FURTHEST_EAST = timedelta(hours=-12), timedelta(hours=14)


class NoAnswers(Exception):
    """The language has no answers of the length that is needed."""


def open_dates(options: SiteOptions | None = None) -> list[date]:
    """List the one to three dates whose dailies count if they are begun now, in order."""
    options, now = options or SiteOptions.current(), timezone.now()
    first, last = dates_on_earth(now)
    on_earth = (first + n * DAY for n in range((last - first).days + 1))
    site_date = timezone.localdate(now)
    return [day for day in on_earth if day == site_date or _is_open_worldwide(day, options)]


def closes_at(day: date, options: SiteOptions) -> datetime:
    """Return the moment from which a daily of this date is begun too late to count."""
    if _is_open_worldwide(day, options):
        return start_of(day + DAY, UTC) - FURTHEST_WEST
    return start_of(day + DAY)


def finish_by(day: date, options: SiteOptions) -> datetime:
    """Return the moment from which a daily that was begun in time is finished too late."""
    # The next date closes first only just after own midnights are switched off in the far east.
    return max(closes_at(day, options), closes_at(day + DAY, options))


def _is_open_worldwide(day: date, options: SiteOptions) -> bool:
    """Say whether a date is open while it is today anywhere, and not only in the site's zone.

    It is if own midnights are on at any time from its start in the far east until it ends at the
    site. So the switch neither cuts a date short, nor brings back one that has closed.
    """
    for switched_at, is_on in options.switchings():
        if switched_at >= start_of(day, UTC) - FURTHEST_EAST:
            was_on = not is_on
            return was_on or switched_at < start_of(day + DAY)
    return options.own_midnight


def dates_on_earth(moment: datetime) -> tuple[date, date]:
    """The earliest and the latest that any clock shows at this moment."""
    in_utc = moment.astimezone(UTC)
    return (in_utc + FURTHEST_WEST).date(), (in_utc + FURTHEST_EAST).date()


def runs_on(language: Language, day: date) -> bool:
    """Whether a day has a puzzle. A series has none on its days off, or before its first."""
    if not language.is_series:
        return True
    return day >= _first_day(language) and not language.timetable.is_off(day)


def next_day(language: Language, day: date) -> date:
    """The first after `day` that has a puzzle."""
    if not language.is_series:
        return day + DAY
    return language.timetable.step(max(day, _first_day(language) - DAY), 1)


def previous_day(language: Language, day: date) -> date | None:
    """The last before `day` that had a puzzle, if any did."""
    before = language.timetable.step(day, -1)
    return before if before >= _first_day(language) else None


def is_released(language: Language, day: date, today: date | None = None) -> bool:
    """Whether a day has a puzzle, from the first day until `today`, by default the site's."""
    today = today or timezone.localdate()
    return min(language.first_day or today, today) <= day <= today and runs_on(language, day)


def _first_day(language: Language) -> date:
    return language.first_day or timezone.localdate()


def start_of(day: date, zone: tzinfo | None = None) -> datetime:
    """When a day begins in a zone, by default the site's. In UTC, so that it subtracts truly."""
    return datetime.combine(day, time.min, zone or timezone.get_default_timezone()).astimezone(UTC)


def daily_for(language: Language, day: date) -> Puzzle:
    """The day's puzzle, drawn now if nobody has needed it before. It must be a day it `runs_on`."""
    scheduled = language.puzzles.filter(date=day)
    for puzzle in scheduled:
        return puzzle
    with locked_schedule(language):
        if drawn_meanwhile := scheduled.first():
            return drawn_meanwhile
        answer, cycle = draw(language, day)
        word = as_answer(language, answer)
        puzzle = language.puzzles.create(kind=Kind.DAILY, date=day, cycle=cycle, **word)
        follow_order(language)
        return puzzle


def as_answer(language: Language, text: str) -> dict[str, str]:
    """The fields of a puzzle that hold its copy of a word on the lists."""
    return {"answer": text, "spelling": language.words.spelling_of(text), "definition": ""}


def respell_dailies(language_id: int, spellings: Mapping[str, str]) -> None:
    """Pass these words' new spellings on. Their letters stay, so no game is affected."""
    dailies = Puzzle.objects.filter(language=language_id, date__isnull=False)
    for answer in set(dailies.filter(answer__in=spellings).values_list("answer", flat=True)):
        dailies.filter(answer=answer).update(spelling=spellings[answer])


def keep_definitions(language_id: int, definitions: Mapping[str, str]) -> None:
    """Copy these words' definitions to their dailies, which then outlast the words."""
    dailies = Puzzle.objects.filter(language=language_id, date__isnull=False)
    for answer in set(dailies.filter(answer__in=definitions).values_list("answer", flat=True)):
        dailies.filter(answer=answer).update(definition=definitions[answer])


@contextmanager
def locked_schedule(language: Language) -> Iterator[None]:
    """One worker at a time changes a schedule, or two dates could get the same word."""
    with transaction.atomic():
        Language.objects.select_for_update(no_key=True).get(pk=language.pk)
        yield


def draw(language: Language, day: date, avoid: Collection[str] = ()) -> tuple[str, int]:
    """A word for `day` and the cycle that it belongs to. Call it under `locked_schedule`."""
    if language.is_in_order:
        return plan(language, day, freeing=day)[day]
    answers = set(words.daily_answers(language).texts())
    if not answers:
        raise NoAnswers
    answers = answers.difference(avoid) or answers
    others = Puzzle.objects.dailies(language).exclude(date=day)
    history = list(others.values_list("answer", "cycle", "date"))
    cycle = max((cycle for _, cycle, _ in history), default=0)
    unused = answers - {word for word, used_in, _ in history if used_in == cycle}
    if not unused:
        unused, cycle = answers, cycle + 1
    gap = min(REPEAT_GAP_DAYS, len(answers) // 2)
    first, last = (language.timetable.step(day, puzzles) for puzzles in (-gap, gap))
    nearby = {word for word, _, on in history if on and first <= on <= last}
    return secrets.choice(sorted(unused - nearby or unused)), cycle


def plan(
    series: Language, through: date = date.min, freeing: date | None = None
) -> dict[date, tuple[str, int]]:
    """Each day's word and cycle in the list's order, at least as far as any day that is stored.

    Days that have opened keep their words, and so do those that an editor set.
    """
    answers = list(words.daily_answers(series).in_order().values_list("text", flat=True))
    if not answers:
        raise NoAnswers
    fixed, last_open = {}, open_dates()[-1]
    stored = Puzzle.objects.dailies(series).exclude(date=freeing)
    for day, answer, cycle, set_by in stored.values_list("date", "answer", "cycle", "set_by"):
        assert day is not None
        through = max(through, day)
        if day <= last_open or (set_by and answer in answers):
            fixed[day] = order.Turn(answer, None if set_by else cycle)
    days = series.timetable.days(_first_day(series), through)
    return dict(zip(days, order.turns(answers, days, fixed), strict=True))


def follow_order(language: Language) -> None:
    """Bring a series that is played in order into line with its list.

    Days that nobody visited are stored too, or a later edit would hand them words still to come.
    """
    if not language.is_in_order:
        return
    with locked_schedule(language), suppress(NoAnswers):
        stored = {puzzle.date: puzzle for puzzle in Puzzle.objects.dailies(language)}
        for day, (answer, cycle) in plan(language).items():
            if (puzzle := stored.get(day)) is None:
                word = as_answer(language, answer)
                language.puzzles.create(kind=Kind.DAILY, date=day, cycle=cycle, **word)
            elif (puzzle.answer, puzzle.cycle) != (answer, cycle):
                word = as_answer(language, answer) if puzzle.answer != answer else {}
                language.puzzles.filter(date=day, is_begun=False).update(cycle=cycle, **word)


def replace_withdrawn_answers(
    language: Language, record: Callable[[Puzzle, str], None] | None = None
) -> None:
    """Draw again wherever a word is no longer an answer, and nobody has made a guess at it.

    Dates that have ended keep their words. A word that a language blocks is withdrawn from its
    series too. `record` is given each daily as it was, and its new word if any, in the same
    transaction.
    """
    dates, answers = open_dates(), words.daily_answers(language)
    # A new daily length applies only from the first date that has not opened.
    of_any_length = answers if language.is_series else language.words.filter(list=WordList.ANSWERS)
    is_open = Q(date__in=dates) & ~Exists(of_any_length.filter(text=OuterRef("answer")))
    is_to_come = Q(date__gt=dates[-1]) & ~Exists(answers.filter(text=OuterRef("answer")))
    withdrawn = language.puzzles.filter(is_open | is_to_come, date__gte=dates[0], is_begun=False)
    for (puzzle,) in paced_batches(withdrawn.order_by("date"), size=1):
        assert puzzle.date is not None
        with locked_schedule(language):
            unplayed = withdrawn.filter(pk=puzzle.pk)
            # Locked, so that a first guess comes wholly before the redraw or after it.
            if (before := unplayed.select_for_update().first()) is None:
                continue
            try:
                answer, cycle = draw(language, puzzle.date)
            except NoAnswers:
                answer = ""
                unplayed.delete()
            else:
                unplayed.update(cycle=cycle, set_by="", **as_answer(language, answer))
            if before.set_by:
                RedrawnDay.objects.create(language=language, date=puzzle.date, set_by=before.set_by)
            if record:
                record(before, answer)
    follow_order(language)
    _replace_practice_answers(language)
    for series in language.borrowers.all():
        replace_withdrawn_answers(series, record)


def _replace_practice_answers(language: Language) -> None:
    still_an_answer = language.words.filter(list=WordList.ANSWERS, text=OuterRef("answer"))
    withdrawn = language.puzzles.filter(
        ~Exists(still_an_answer), kind=Kind.PRACTICE, is_begun=False
    )
    answers = cache(lambda length: Word.objects.answers(language, length).texts())
    for (puzzle,) in paced_batches(withdrawn, size=1):
        choices = answers(puzzle.length)
        with transaction.atomic():
            unplayed = withdrawn.filter(pk=puzzle.pk)
            if choices:
                unplayed.update(**as_answer(language, secrets.choice(choices)))
            elif unplayed.select_for_update().first():
                unplayed.delete()
