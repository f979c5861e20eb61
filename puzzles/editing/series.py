"""Starting a series, and keeping its calendar in step with its list and its weekdays."""

import re
from collections.abc import Callable, Collection, Sequence
from datetime import date

from django.db.models import Max, QuerySet

from puzzles.editing import EditRefused
from puzzles.lines import tidy_line
from puzzles.models import Edition, Language, Puzzle, Series, Word, WordList, find_edition
from puzzles.schedule import dailies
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
    if code != stored and (taken := find_edition(code)):
        raise EditRefused(f"{taken} has the code {code}. Choose another.")
    if code != stored and (manifest := manifest_of(code)):
        raise EditRefused(f"The code {code} is kept for {manifest.name}. Choose another.")
    return code


def read_name(typed: str) -> str:
    name = tidy_line(typed)
    if not 0 < len(name) <= MAX_NAME:
        raise EditRefused(f"A name has 1 to {MAX_NAME} characters, not {len(name)}.")
    return name


def check_list(edition: Edition, word_list: str) -> None:
    if word_list and word_list not in edition.word_lists:
        raise EditRefused(
            f"{edition} is a series, and its blocked words are those of {edition.language}. "
            "Block the word there, or delete it here."
        )


def why_blocked(edition: Edition) -> str:
    return f"It is, or holds, a word that is blocked in {edition.language}."


def update_calendars(
    language: Language, record: Callable[[Puzzle, str], None] | None = None
) -> None:
    """Bring the dailies of a language and of its series into line with their changed lists."""
    dailies.replace_withdrawn_answers(language, record)
    for series in language.series_set.all():
        _sync_with_answers(series)


def _sync_with_answers(series: Series) -> None:
    """Switch a series on when it gets its first answers, and off if it loses them unplayed."""
    with dailies.locked_schedule(series):
        series.refresh_from_db()
        answers = set(series.daily_answers().texts())
        if answers and series.first_day is None:
            series.is_enabled = True
            series.save()
        elif not (answers or series.is_default or series.dailies.exists()):
            series.is_enabled, series.first_day = False, None
            series.save()
        if not series.is_in_order:
            _postpone_repeats(series, answers)


def _postpone_repeats(series: Series, answers: set[str]) -> None:
    """Delete the repeats that were drawn ahead, so that new answers are played before them."""
    puzzles = series.dailies
    opened = puzzles.released(dailies.open_dates()[-1])
    cycle = opened.aggregate(last=Max("cycle", default=0))["last"]
    if answers.difference(puzzles.filter(cycle=cycle).values_list("answer", flat=True)):
        repeats = puzzles.filter(cycle__gt=cycle, is_begun=False)
        repeats.filter(set_by="").delete()
        repeats.update(cycle=cycle)


def choose_days_off(series: Series, weekdays: Collection[int]) -> date | None:
    """Change the days off, without saving. Return the date that the change waits for, if any."""
    last_open = dailies.open_dates()[-1]
    if not (series.pk and series.dailies.filter(date__lte=last_open).exists()):
        series.days_off, series.days_off_changes = sorted(weekdays), {}
        return None
    since = last_open + DAY
    earlier = {day: off for day, off in series.days_off_changes.items() if day < since.isoformat()}
    series.days_off_changes = {**earlier, since.isoformat(): sorted(weekdays)}
    return since


def dailies_on_days_off(series: Series) -> QuerySet[Puzzle]:
    ahead = series.dailies.filter(date__gt=dailies.open_dates()[-1], is_begun=False)
    return ahead.filter(date__iso_week_day__in=[n + 1 for n in series.timetable.latest_days_off])


def new_places(series: Edition, imported: Sequence[str]) -> dict[str, int]:
    """Map the imported words to positions if the import reorders all of a series' answers."""
    if not series.is_in_order:
        return {}
    listed = list(series.daily_answers().in_order().values_list("text", flat=True))
    if not set(listed) <= set(imported) or listed == list(imported[: len(listed)]):
        return {}
    return {text: place for place, text in enumerate(imported, start=1)}


def next_position(series: Edition) -> float:
    return series.words.aggregate(last=Max("position", default=0.0))["last"] + 1


def place_of(word: Word) -> int | None:
    if word.position is None or word.list != WordList.ANSWERS:
        return None
    return _others(word).filter(position__lt=word.position).count() + 1


def position_for(word: Word, place: int) -> float:
    """Return a `position` that sorts the word into this place in its series' list."""
    positions = _others(word).order_by("position").values_list("position", flat=True)
    bounds = [0.0, *filter(None, positions), next_position(word.edition) + 1]
    place = min(place, len(bounds) - 1)
    return (bounds[place - 1] + bounds[place]) / 2


def _others(word: Word) -> QuerySet[Word]:
    return word.edition.words.filter(list=WordList.ANSWERS).exclude(pk=word.pk)
