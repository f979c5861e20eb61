"""Finding a daily by its language and date, and drawing it if nobody has needed it before."""

from collections.abc import Sequence
from datetime import date

from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.common.refusals import NothingToPlay, NotOpen
from game.identity.languages import pick_language, preferred_daily
from game.identity.visitors import Visitor
from game.models import NOBODY, Play
from game.play import queries
from game.play.game import Game
from puzzles.models import Language
from puzzles.schedule import dailies


class DayOff(NotOpen):
    """A series has no puzzle on this visitor's today."""

    def __init__(self, series: Language, languages: list[Language]) -> None:
        super().__init__(_("No puzzle today"), _("A day without a puzzle breaks no streak."))
        self.series, self.languages = series, languages


def open_daily(
    visitor: Visitor, code: str | None, day: date | None, tags: Sequence[str] = ()
) -> tuple[Game, list[Language]]:
    """The game of this day, or else of the visitor's today, and every language that is on.

    Without a `code`, the daily is chosen for this visitor, who reads the languages in `tags`.
    """
    found = queries.dailies(day, visitor)
    languages = list(dict.fromkeys(each.language for each in found))
    if code:
        language = pick_language(languages, code)
    else:
        language = preferred_daily(languages, found[0].player_id if found else NOBODY, tags)
    visitor.player_id, visitor.days = found[0].player_id, found[0].days
    visitor.look = found[0].look
    today = visitor.today
    if day is None and not dailies.runs_on(language, today):
        raise DayOff(language, languages)
    day = day or today
    puzzle, play = None, None
    for each in found:
        if each.language == language and each.puzzle and each.puzzle.date == day:
            puzzle, play = each.puzzle, each.play
    # A date that is open can be played from anywhere, whichever date the visitor is shown.
    latest = day if day > today and day in visitor.days.open_dates else today
    if not play and not dailies.is_released(language, day, latest):
        raise Http404
    try:
        puzzle = puzzle or dailies.daily_for(language, day)
    except dailies.NoAnswers:
        raise NothingToPlay(_why_no_puzzle(language)) from None
    return Game(visitor, puzzle, play or Play(puzzle=puzzle)), languages


def _why_no_puzzle(language: Language) -> str:
    if language.is_series:
        reason = _(
            "%(language)s has no answers to choose from. "
            "The site’s admin can add some. Your statistics are safe."
        )
    else:
        reason = ngettext(
            "%(language)s has no answers of %(n)d letter to choose from. "
            "The site’s admin can add some. Your statistics are safe.",
            "%(language)s has no answers of %(n)d letters to choose from. "
            "The site’s admin can add some. Your statistics are safe.",
            language.daily_length,
        )
    return reason % {"language": language, "n": language.daily_length}
