"""The daily's Atom feed and today.json, which are the same for every reader."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import wraps
from operator import attrgetter
from typing import Any, NamedTuple, cast

from django.contrib.syndication.views import Feed
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.cache import patch_cache_control
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import gettext as _
from django.views.decorators.http import conditional_page, require_safe

from game.branding import get_branding
from game.common import links, locales
from game.common.views import View
from game.daily.kind import day_of, titles
from game.identity.languages import pick_edition
from game.play.tally import Tally
from puzzles.lines import tidy_line
from puzzles.meanings.senses import entry_for
from puzzles.models import Edition, Puzzle, SiteOptions, enabled_editions
from puzzles.schedule import dailies
from puzzles.schedule.timetable import DAY


class AnnouncedPuzzle(NamedTuple):
    """The details of a daily that can be published while its answer is still secret."""

    # `puzzle` is an unsaved copy that has no answer.
    puzzle: Puzzle
    # The length is None if the edition's word length varies and the day's word was never drawn.
    length: int | None
    is_phrase: bool = False


def announced(edition: Edition, today: date, most: int) -> list[AnnouncedPuzzle]:
    first = edition.timetable.step(today, -most)
    days = edition.timetable.days(max(first, edition.first_day or today), today)[-most:]
    known = {puzzle.date: puzzle for puzzle in edition.dailies.filter(date__in=days)}
    return [
        _announce(Puzzle(**edition.foreign_keys, date=day), known.get(day)) for day in days[::-1]
    ]


def _announce(blank: Puzzle, known: Puzzle | None) -> AnnouncedPuzzle:
    if known:
        return AnnouncedPuzzle(blank, known.length, known.spelled.is_phrase)
    return AnnouncedPuzzle(blank, blank.edition.daily_length)


# A game still counts if it is finished on the day after its date, so an answer is published only
# once both dates have closed.
COUNTS_FOR = 2 * DAY


class PublishedAnswer(NamedTuple):
    puzzle: Puzzle
    since: datetime
    meaning: str
    tally: Tally


def draw_days_in_play(series: Edition) -> None:
    """Draw the dailies that can still count, so that their lengths and answers are known."""
    open_dates = dailies.open_dates()
    with suppress(dailies.NoAnswers):
        for day in series.timetable.days(open_dates[0] - DAY, open_dates[-1]):
            if series.runs_on(day):
                dailies.daily_for(series, day)


def published(edition: Edition, most: int) -> Iterator[PublishedAnswer]:
    if edition.withholds_words:
        return
    options = SiteOptions.current()
    open_dates = dailies.open_dates(options)
    last_closed = open_dates[0] - COUNTS_FOR
    closed = edition.dailies.filter(date__range=(edition.first_day or last_closed, last_closed))
    found = _safe_to_publish(edition, list(closed.order_by("-date")[:most]), open_dates[-1])

    in_play = edition.dailies.filter(date__gt=last_closed, date__lte=open_dates[-1])
    withheld = {each.answer for each in in_play}
    withheld |= edition.language.blocked_entries([(each.answer, each.spelling) for each in found])
    yield from (_publish(each, options) for each in found if each.answer not in withheld)


def _safe_to_publish(edition: Edition, puzzles: list[Puzzle], last_open: date) -> list[Puzzle]:
    """Keep the latest puzzle, and the other puzzles whose answers cannot have been redrawn yet.

    The feed hides a past answer that is in play again. If that were the only answer missing,
    readers could tell that it was the current answer. So every answer that could repeat is dropped.
    """
    answers = edition.daily_answers().count()
    gap = min(dailies.REPEAT_GAP_DAYS, answers - 1 if edition.is_in_order else answers // 2)
    earliest = edition.timetable.step(last_open, -max(0, gap))
    return puzzles[:1] + [each for each in puzzles[1:] if day_of(each) >= earliest]


def _publish(puzzle: Puzzle, options: SiteOptions) -> PublishedAnswer:
    since = dailies.finish_by(day_of(puzzle), options)
    meaning = "; ".join(sense["gloss"] for sense in entry_for(puzzle, is_drawn=True).senses)
    return PublishedAnswer(puzzle, since, tidy_line(meaning), _cached_tally(puzzle))


def _cached_tally(puzzle: Puzzle) -> Tally:
    key = f"tally:{puzzle.pk}"
    return cast(Tally, cache.get_or_set(key, lambda: Tally.of_everyone(puzzle), timeout=600))


# The feed lists up to this many puzzles, and up to this many answers.
ENTRIES = 7
CACHED_SECONDS = 300


def _feed_view(view: Callable[[HttpRequest, Edition], HttpResponse]) -> View:
    @wraps(view)
    def public(request: HttpRequest, code: str) -> HttpResponse:
        edition = pick_edition(enabled_editions(), code)
        if edition.series:
            draw_days_in_play(edition)
        midnight = dailies.start_of(timezone.localdate() + DAY)
        with translation.override(locales.for_language(edition.language.code)):
            response = view(request, edition)
        seconds_left = max(0, int((midnight - timezone.now()).total_seconds()))
        patch_cache_control(response, public=True, max_age=min(CACHED_SECONDS, seconds_left))
        return response

    return _allow_any_origin(require_safe(conditional_page(public)))


def _allow_any_origin(view: View) -> View:
    """Add CORS headers that let any site read the response, which never depends on a cookie."""

    @wraps(view)
    def readable(request: HttpRequest, code: str) -> HttpResponse:
        if request.method == "OPTIONS":
            # A browser sends this preflight request if a script adds a header such as
            # If-None-Match.
            response = HttpResponse(status=204, headers={"Access-Control-Allow-Headers": "*"})
        else:
            response = view(request, code)
        response["Access-Control-Allow-Origin"] = "*"
        response["Access-Control-Expose-Headers"] = "ETag"
        return response

    return readable


@_feed_view
def today_json(request: HttpRequest, edition: Edition) -> HttpResponse:
    today = timezone.localdate()
    link = _daily_link(request, edition)
    puzzle_json: dict[str, Any] = {"number": None, "date": today, "link": link, "length": None}
    if edition.runs_on(today):
        for day in announced(edition, today, 1):
            puzzle_json = {**_puzzle_json(request, day.puzzle), "length": day.length}
    latest = (_answer_json(request, word) for word in published(edition, ENTRIES))
    return JsonResponse(
        {
            "name": _name(request, edition),
            **puzzle_json,
            "next_date": edition.next_day(today),
            "latest": next(latest, None),
            "notices": links.absolute(request, reverse("about")),
        },
        json_dumps_params={"ensure_ascii": False},
    )


def _puzzle_json(request: HttpRequest, puzzle: Puzzle) -> dict[str, Any]:
    return {"number": puzzle.number, "date": puzzle.date, "link": _link(request, puzzle)}


def _answer_json(request: HttpRequest, word: PublishedAnswer) -> dict[str, Any]:
    return {
        **_puzzle_json(request, word.puzzle),
        "word": word.puzzle.written,
        "meaning": word.meaning or None,
        "finished": word.tally.played,
        "solve_rate": word.tally.win_rate if word.tally.played else None,
    }


@_feed_view
def atom(request: HttpRequest, edition: Edition) -> HttpResponse:
    response = DailyFeed(request, edition)(request)
    # An entry can change after its date, so only the ETag can tell that the feed is unchanged.
    del response["Last-Modified"]
    return response


class Entry(NamedTuple):
    id: str
    title: str
    link: str
    at: datetime
    html: str


class _Atom(Atom1Feed):
    def latest_post_date(self) -> datetime:
        # Django dates an empty feed with the current time, which would change the ETag on every
        # request. The start of the day is used instead.
        return super().latest_post_date() if self.items else dailies.start_of(timezone.localdate())


class DailyFeed(Feed):
    """A feed with an entry for each puzzle as it opens, and another for its answer later."""

    feed_type = _Atom

    def __init__(self, request: HttpRequest, edition: Edition) -> None:
        self.request, self.edition, branding = request, edition, get_branding(request)
        self.title, self.subtitle = _name(request, edition), branding.tagline or None
        self.author_name = branding.name
        self.link = _daily_link(request, edition)
        self.feed_url = links.absolute(request, reverse("feed", args=[edition.code]))
        self.feed_copyright = links.absolute(request, reverse("about"))

    def items(self) -> list[Entry]:
        entries = [
            *map(self._puzzle, announced(self.edition, timezone.localdate(), ENTRIES)),
            *map(self._word, published(self.edition, ENTRIES)),
        ]
        return sorted(entries, key=attrgetter("at"), reverse=True)

    def _puzzle(self, day: AnnouncedPuzzle) -> Entry:
        (name, heading), link = titles(day.puzzle), _link(self.request, day.puzzle)
        context = {"day": day, "name": tidy_line(name), "link": link}
        html = render_to_string("daily/feed/puzzle.html", context)
        return Entry(link, heading, link, dailies.start_of(day_of(day.puzzle)), html)

    def _word(self, word: PublishedAnswer) -> Entry:
        # Translators: The name is a puzzle's, such as "Daily 12".
        title = _("The answer to %(name)s") % {"name": titles(word.puzzle)[0]}
        link = _link(self.request, word.puzzle)
        html = render_to_string(
            "daily/feed/word.html", {"word": word, "lang": self.edition.language.code}
        )
        return Entry(f"{link}#answer", title, link, word.since, html)

    def item_title(self, item: Entry) -> str:
        return tidy_line(item.title)

    def item_description(self, item: Entry) -> str:
        return item.html.strip()

    def item_link(self, item: Entry) -> str:
        return item.link

    def item_guid(self, item: Entry) -> str:
        return item.id

    def item_pubdate(self, item: Entry) -> datetime:
        return item.at

    item_updateddate = item_pubdate


def _name(request: HttpRequest, edition: Edition) -> str:
    return tidy_line(f"{get_branding(request).name} · {edition.name}")


def _daily_link(request: HttpRequest, edition: Edition) -> str:
    return links.absolute(request, reverse("daily", args=[edition.code]))


def _link(request: HttpRequest, puzzle: Puzzle) -> str:
    return links.absolute(
        request, reverse("past_daily", args=[puzzle.edition.code, day_of(puzzle)])
    )
