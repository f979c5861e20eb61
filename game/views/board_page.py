"""Everything on a board's page: the board itself, and what its kind of puzzle puts around it."""

from collections.abc import Callable, Sequence
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from game import links, sharing, stats
from game.access import Game
from game.board import Board
from game.guessing import MAX_TYPED, can_count
from game.preferences import Preferences
from game.refusals import Refused
from game.views.helpers import from_script
from puzzles import schedule
from puzzles.models import Kind, Language

Context = dict[str, Any]


def render_board(
    request: HttpRequest,
    game: Game,
    *,
    languages: Sequence[Language] = (),
    refusal: Refused | None = None,
    draft: str = "",
    news: str = "",
) -> HttpResponse:
    puzzle, play, preferences = game.puzzle, game.play, Preferences.of(request)
    board = Board(puzzle, play, spells=preferences.spell_letters)
    context = {
        "board": board,
        "puzzle": puzzle,
        "play": play,
        "language": puzzle.language,
        "languages": languages,
        "is_hard": play.hard_mode if play.guess_count else preferences.hard_mode,
        "refusal": refusal,
        "news": str(refusal or "") or news or board.news,
        "draft": "".join(filter(str.isprintable, draft[:MAX_TYPED])),
        "notices": f"board/{puzzle.kind}/_notices.html",
        "ending": f"board/{puzzle.kind}/_ending.html",
        **SURROUNDINGS[puzzle.kind](request, game),
    }
    if play.is_over:
        link = links.absolute(request, context.get("share_path") or links.board_path(puzzle))
        title = f"{settings.SITE_NAME} · {context['name']}"
        context["result"] = sharing.result_text(
            title, play, board.marks, link, blue_orange=preferences.blue_orange
        )
    template = "board/_game.html" if from_script(request) else "board/page.html"
    response = render(request, template, context, status=refusal.status if refusal else 200)
    for name, value in refusal.headers.items() if refusal else ():
        response[name] = value
    return response


def _daily(request: HttpRequest, game: Game) -> Context:
    puzzle, play, language = game.puzzle, game.play, game.puzzle.language
    assert puzzle.date is not None
    is_today = puzzle.date == timezone.localdate()
    started_at = play.started_at if play.guess_count else timezone.now()
    label = "Daily" if language.is_default else language.name
    context: Context = {
        "name": f"{label} {puzzle.number}",
        "heading": f"{label} {puzzle.number} · {puzzle.date.day} {puzzle.date:%b}",
        "is_today": is_today,
        "counts": play.counts if play.is_over else can_count(puzzle, started_at),
        "today_path": links.today_path(language),
        "next_change": schedule.next_change(),
    }
    if play.is_over:
        context["stats"] = stats.daily_stats(game.visitor.player_id, language)
    if is_today and (play.is_over or not play.guess_count):
        context["unfinished"] = stats.unfinished_yesterday(game.visitor.player_id, language)
    return context


SURROUNDINGS: dict[str, Callable[[HttpRequest, Game], Context]] = {Kind.DAILY: _daily}
