"""The host's page: the link, and how everyone is getting on."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from game.clubs import access, co_hosts
from game.clubs.lists import paces
from game.clubs.membership import join_codes
from game.clubs.results import progress, standings
from game.clubs.results.programmes import Round, programme_of
from game.common import limits, links
from game.common.downloads import table_download
from game.common.views import from_script, page_of
from game.identity.preferences import Preferences
from game.identity.visitors import Visitor
from game.models import NOBODY, Club
from game.play.board import Board

WORDS_A_PAGE = 20
MEMBERS_A_PAGE = 40
REFRESH_SECONDS = 10
NO_ROUND = "none"


def _same_round(request: HttpRequest, round: Round | None) -> str:
    """This page's address, still meaning this round once there is a newer one."""
    query = request.GET.copy()
    query[round.parameter if round else "list"] = round.key if round else NO_ROUND
    return f"{request.path}?{query.urlencode()}"


def _is_about(request: HttpRequest, round: Round | None) -> bool:
    """Whether the round that was asked for, if any, is the one that was found."""
    if round is None:
        return request.GET.get("list", NO_ROUND) == NO_ROUND
    return request.GET.get(round.parameter, round.key) == round.key


def host_page(request: HttpRequest, club: Club) -> HttpResponse:
    paces.close_due_words(club)
    programme = programme_of(club, Visitor.of(request))
    all_rounds = programme.rounds(unopened_too=True)
    round = programme.pick(all_rounds, request.GET)
    page = page_of(request, club.members.order_by("nickname_key"), MEMBERS_A_PAGE)
    context: dict[str, Any] = {
        "club": club,
        "rounds": all_rounds,
        "round": round,
        "page": page,
        "reveals": "reveal" in request.GET
        and programme.host_sets_words
        and not (round and round.is_drawn),
        "refresh_seconds": REFRESH_SECONDS,
        "shortage": programme.shortage_warning(),
    }
    if from_script(request) and not _is_about(request, round):
        return render(request, "clubs/_round_changed.html", context)
    if round:
        numbers, current = round.numbers(), round.current_number(NOBODY)
        opening_page = sum(number < current for number in numbers) // WORDS_A_PAGE + 1
        context["words"] = page_of(request, numbers, WORDS_A_PAGE, "words", opening_page)
        context["columns"] = round.columns(list(context["words"]))
        context["table"] = progress.table(
            club, round, list(page), context["columns"], Visitor.of(request).today
        )
    if from_script(request):
        return render(request, "clubs/_progress.html", context)
    context["link"] = links.absolute(request, links.club_path(club))
    context["shown"] = join_codes.current(club)
    context["could_be_lost"] = co_hosts.could_be_lost(club)
    context["same_round"] = _same_round(request, round)
    response = render(request, "clubs/host.html", context)
    if "live" in request.GET:  # The host has no script, and asked for this.
        response["Refresh"] = REFRESH_SECONDS
    return response


@require_safe
def board(request: HttpRequest, club_id: str, play_id: int) -> HttpResponse:
    club = access.hosted_club(Visitor.of(request), club_id)
    paces.close_due_words(club)
    plays = programme_of(club).shown_plays().select_related("puzzle__language", "puzzle__club_word")
    play = get_object_or_404(plays, pk=play_id)
    covered = not standings.may_see_letters(club, None, play.puzzle, Visitor.of(request))
    spells = Preferences.of(request).spell_letters
    place, round_query = programme_of(club).place_of(play.puzzle)
    context = {
        "club": club,
        "place": place,
        "round_query": round_query,
        "play": play,
        "member": get_object_or_404(club.members, player=play.player_id),
        "covered": covered,
        "board": Board(play.puzzle, play, covered=covered, spells=spells),
    }
    if not club.follows_daily:
        context["pace"] = paces.pace_of(play.puzzle.club_word.list)
    return render(request, "clubs/board.html", context)


@require_safe
def download(request: HttpRequest, club_id: str, extension: str) -> HttpResponse:
    club = access.hosted_club(Visitor.of(request), club_id)
    programme = programme_of(club, Visitor.of(request))
    round = programme.pick(programme.rounds(unopened_too=True), request.GET)
    if round is None:
        raise Http404
    limits.DOWNLOADS.count_alone(request, Visitor.of(request).token_hash)
    paces.close_due_words(club)
    rows = progress.csv_rows(club, round, Visitor.of(request))
    return table_download(f"club-{round.parameter}-{round.key}", extension, rows)
