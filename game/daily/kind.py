from collections.abc import Collection
from datetime import date

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from game.common import links
from game.common.caching import cached_per_locale
from game.common.refusals import UnknownLink
from game.common.wording import isolated
from game.daily import brought, ending, streaks
from game.identity.days import Days
from game.identity.visitors import Visitor
from game.models import Play
from game.play import kinds, queries
from game.play.game import Game
from puzzles.models import Kind, Puzzle
from puzzles.schedule import dailies


@kinds.register
class Daily(kinds.PuzzleKind):
    name = Kind.DAILY
    folder = "daily"
    is_public = True
    is_drawn = True

    def admit(self, game: Game) -> None:
        """A game that was begun stays open, whatever becomes of its language."""
        if game.play.pk:
            return
        language, day = game.puzzle.language, day_of(game.puzzle)
        if not language.is_enabled:
            raise UnknownLink
        if day > game.visitor.today and day not in game.visitor.days.open_dates:
            raise UnknownLink

    def surroundings(self, game: Game) -> kinds.Context:
        puzzle, play, language = game.puzzle, game.play, game.puzzle.language
        player_id, days = game.visitor.player_id, game.visitor.days
        today = days.today
        is_today = puzzle.date == today
        name, heading = titles(puzzle)
        next_day = dailies.next_day(language, today)
        context: kinds.Context = {
            "name": name,
            "heading": heading,
            "is_today": is_today,
            "is_newcomer": not player_id,
            "counts": play.counts if play.is_over else streaks.can_count(play, days.options),
            "today_path": links.today_path(language),
            "is_ahead": day_of(puzzle) > today,
            "next_date": next_day,
            "next_word_at": days.start_of(next_day),
            "days": days,
            "unfinished": None,
            "last_chance": None,
            "feed_code": language.code if language.is_enabled else "",
        }
        if play.is_over:
            context |= ending.surroundings(game)
        elif player_id and is_today:
            context["memberships"] = queries.memberships(player_id, language)
        if is_today and not play.guess_count:
            context |= streaks.reminders(game.visitor, language)
        return context

    def share_path(self, puzzle: Puzzle) -> str:
        """It names the date, which is not today everywhere."""
        language, day = puzzle.language, day_of(puzzle)
        # On a language's first day, a player further west is given the date before it.
        if not language.is_enabled or day < (language.first_day or day):
            return super().share_path(puzzle)
        return reverse("past_daily", args=[language.code, day])

    def board_path(self, game: Game) -> str:
        if game.puzzle.language.is_enabled and game.puzzle.date == game.visitor.today:
            return links.today_path(game.puzzle.language)
        return self.share_path(game.puzzle)

    def counts(self, play: Play, days: Days) -> bool:
        return streaks.can_count(play, days.options)

    def export(self, visitor: Visitor, unfinished: Collection[str]) -> kinds.Context:
        return {"brought_along": brought.export(visitor.player_id)}

    def merge(self, source: int, into: int) -> None:
        brought.merge(source, into)

    def erase(self, visitor: Visitor, *, with_puzzles: bool) -> None:
        brought.erase(visitor.player_id)


def day_of(puzzle: Puzzle) -> date:
    assert puzzle.date is not None
    return puzzle.date


def titles(puzzle: Puzzle) -> tuple[str, str]:
    """A daily's name and heading. The default language goes unnamed, but never a series."""
    language = puzzle.language
    is_named = language.is_series or not language.is_default
    return _titles(language.name if is_named else "", puzzle.number, day_of(puzzle))


@cached_per_locale
def _titles(language_name: str, number: int, day: date) -> tuple[str, str]:
    if language_name:
        name = f"{isolated(language_name)} {number}"
    else:
        name = _("Daily %(number)d") % {"number": number}
    return name, f"{name} · {date_format(day, _('j M'))}"
