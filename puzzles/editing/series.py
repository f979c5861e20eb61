"""Starting a series, and keeping its calendar in step with its list and its weekdays."""

import re
from collections.abc import Collection, Sequence
from datetime import date

from django.db.models import Max, QuerySet

from puzzles import words
from puzzles.editing import EditRefused
from puzzles.lines import tidy_line
from puzzles.models import Language, Puzzle, Word, WordList
from puzzles.schedule import dailies as schedule
from puzzles.schedule.timetable import DAY
from puzzles.shipped.manifest import manifest_of

MAX_CODE = 12
MAX_NAME = 40
_CODE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def read_code(typed: str, stored: str = "") -> str:
    code = typed.strip().lower()
    if len(code) > MAX_CODE or not _CODE.fullmatch(code):
        raise EditRefused(
            f"A code has up to {MAX_CODE} of a to z, digits and hyphens, such as birds."
        )
    if code != stored and (taken := Language.objects.filter(code=code).first()):
        raise EditRefused(f"{taken} has the code {code}. Choose another.")
    if code != stored and (manifest := manifest_of(code)):
        raise EditRefused(f"The code {code} is kept for {manifest.name}. Choose another.")
    return code


def read_name(typed: str) -> str:
    name = tidy_line(typed)
    if not 0 < len(name) <= MAX_NAME:
        raise EditRefused(f"A name has 1 to {MAX_NAME} characters, not {len(name)}.")
    return name


def check_list(language: Language, word_list: str) -> None:
    if language.is_series and word_list == WordList.BLOCKED:
        raise EditRefused(
            f"{language} is a series, and its blocked words are those of {language.base}. "
            "Block the word there, or delete it here."
        )


def why_blocked(series: Language) -> str:
    return f"It is, or holds, a word that is blocked in {series.base}."


def follow_list(language: Language) -> None:
    """After its words, or its language's, have changed. A series begins once it has answers."""
    if not language.is_series:
        for series in language.borrowers.all():
            follow_list(series)
        return
    with schedule.locked_schedule(language):
        language.refresh_from_db()
        answers = set(words.daily_answers(language).texts())
        if answers and language.first_day is None:
            language.is_enabled = True
            language.save()
        elif not (answers or language.is_default or language.puzzles.exists()):
            language.is_enabled, language.first_day = False, None
            language.save()
        if not language.is_in_order:
            _put_off_repeats(language, answers)


def _put_off_repeats(series: Language, answers: set[str]) -> None:
    """New answers have their turn before the repeats that were drawn ahead for want of them."""
    dailies = Puzzle.objects.dailies(series)
    opened = dailies.released(schedule.open_dates()[-1])
    cycle = opened.aggregate(last=Max("cycle", default=0))["last"]
    if answers.difference(dailies.filter(cycle=cycle).values_list("answer", flat=True)):
        repeats = dailies.filter(cycle__gt=cycle, is_begun=False)
        repeats.filter(set_by="").delete()
        repeats.update(cycle=cycle)


def choose_days_off(series: Language, weekdays: Collection[int]) -> date | None:
    """Without saving. Once a puzzle has opened, this holds from the date that it returns."""
    last_open = schedule.open_dates()[-1]
    has_opened = series.pk and series.puzzles.filter(date__lte=last_open).exists()
    since = last_open + DAY if has_opened else date.min
    earlier = {day: off for day, off in series.days_off.items() if day < since.isoformat()}
    series.days_off = {**earlier, since.isoformat(): sorted(weekdays)}
    return since if has_opened else None


def dailies_on_days_off(series: Language) -> QuerySet[Puzzle]:
    ahead = series.puzzles.filter(date__gt=schedule.open_dates()[-1], is_begun=False)
    return ahead.filter(date__iso_week_day__in=[n + 1 for n in series.timetable.weekdays_off()])


def new_places(series: Language, imported: Sequence[str]) -> dict[str, int]:
    """A file that has every answer, in another order, gives each its place. Any other only adds."""
    if not series.is_in_order:
        return {}
    listed = list(words.daily_answers(series).in_order().values_list("text", flat=True))
    if not set(listed) <= set(imported) or listed == list(imported[: len(listed)]):
        return {}
    return {text: place for place, text in enumerate(imported, start=1)}


def next_position(language_id: int) -> float:
    listed = Word.objects.filter(language=language_id)
    return listed.aggregate(last=Max("position", default=0.0))["last"] + 1


def place_of(word: Word) -> int | None:
    """Where an answer stands in its series' list, from 1."""
    if word.position is None or word.list != WordList.ANSWERS:
        return None
    return _others(word).filter(position__lt=word.position).count() + 1


def position_for(word: Word, place: int) -> float:
    """Between the two answers that would then be its neighbours."""
    positions = _others(word).order_by("position").values_list("position", flat=True)
    bounds = [0.0, *filter(None, positions), next_position(word.language_id) + 1]
    place = min(place, len(bounds) - 1)
    return (bounds[place - 1] + bounds[place]) / 2


def _others(word: Word) -> QuerySet[Word]:
    return word.language.words.filter(list=WordList.ANSWERS).exclude(pk=word.pk)
