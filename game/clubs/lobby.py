"""A club's shared page: the way in for newcomers, and the words and standings for members."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from game.branding import get_branding
from game.clubs import access
from game.clubs.forms import CodeForm, NewMemberForm
from game.clubs.lists import paces
from game.clubs.membership import members
from game.clubs.membership.views import admit
from game.clubs.results import standings
from game.clubs.results.programmes import Column, Round, programme_of
from game.common import limits, links
from game.common.forms import Form
from game.common.views import form_view, page_of, posted, render_form, see_other
from game.identity.preferences import Preferences
from game.identity.visitors import Visitor
from game.models import NOBODY, Club, Member, Outcome, Play


class Stop(NamedTuple):
    column: Column
    outcome: str | None
    # Empty unless this member may open the word.
    path: str
    # It was played too late, or before joining, to score.
    is_unscored: bool

    @property
    def spoken(self) -> str:
        said: dict[str | None, str] = {
            # Translators: This and the next three say how a member’s game of one word stands.
            Outcome.WON: _("won"),
            Outcome.LOST: _("lost"),
            Outcome.PLAYING: _("begun"),
        }
        return said.get(self.outcome, _("not played"))


def stops_in(
    round: Round, member: Member | None, columns: Sequence[Column], next_position: int | None
) -> list[Stop]:
    puzzles = [column.puzzle for column in columns if column.puzzle]
    player_id = member.player_id if member else NOBODY
    plays = Play.objects.begun().filter(player=player_id)
    scored = set(round.plays().filter(player=player_id).values_list("puzzle", flat=True))
    outcomes = dict(plays.filter(puzzle__in=puzzles).values_list("puzzle", "outcome"))
    found = []
    for column in columns:
        outcome = outcomes.get(column.puzzle.pk) if column.puzzle else None
        is_reached = outcome or column.day or column.is_closed or column.number == next_position
        may_open = column.is_open and is_reached
        path = round.path_to(column) if member and may_open else ""
        is_unscored = bool(outcome and column.puzzle and column.puzzle.pk not in scored)
        found.append(Stop(column, outcome, path, is_unscored))
    return found


WORDS_A_PAGE = 30
MEMBERS_A_PAGE = 40
PARAMETERS = {"list", "week", "word", "scope", "page"}


@form_view
def club(request: HttpRequest, link_id: str) -> HttpResponse:
    visitor = Visitor.of(request)
    club = access.open_club(visitor, link_id)
    form = NewMemberForm(posted(request), club)
    with form.showing_refusals(form.refusal_field):
        if form.is_valid():
            member = admit(request, club, form)
            return see_other(programme_of(club).landing_path(member))
    return _render(request, club, form)


@form_view
def resume(request: HttpRequest, link_id: str) -> HttpResponse:
    club, form = access.open_club(Visitor.of(request), link_id), CodeForm(posted(request))
    with form.showing_refusals("code"):
        if form.is_valid():
            code = form.cleaned_data["code"]
            with limits.CLUB_CODES.counting_failures(request):
                members.member_with_code(club, code)
            member = members.resume(Visitor.of(request), club, code)
            return see_other(programme_of(club).landing_path(member))
    return render_form(request, "clubs/resume.html", form, club=club)


def _render(request: HttpRequest, club: Club, form: Form) -> HttpResponse:
    visitor = Visitor.of(request)
    member, programme = access.member_in(visitor, club), programme_of(club, visitor)
    asks_for_standings = form.is_bound or not PARAMETERS.isdisjoint(request.GET)
    if member and not asks_for_standings and (club_list := paces.current_list(club)):
        response = paces.pace_of(club_list).landing_page(request, member)
        if response:
            return response
    is_host = access.hosts(visitor.player_id, club)
    if member and not is_host:
        member.is_host = False  # A former host stays unranked, but sees only what members do.
    context: dict[str, Any] = {"club": club, "member": member, "is_host": is_host}
    if member is None:
        context["member_code_form"] = CodeForm()
        context["was_removed"] = access.was_removed(visitor, club)
        context["preview_image"] = links.absolute(request, get_branding(request).preview_image)
    if member or is_host:
        paces.close_due_words(club)
        context["rounds"] = programme.rounds(unopened_too=is_host)
        if round := programme.pick(context["rounds"], request.GET):
            context |= _words(request, club, round, member)
            if club.shows_standings or is_host:
                context |= _standings(request, club, round, member, context["column"])
    return render_form(request, "clubs/club.html", form, **context)


def _words(request: HttpRequest, club: Club, round: Round, member: Member | None) -> dict[str, Any]:
    numbers = round.numbers()
    current = round.current_number(member.player_id if member else NOBODY)
    current = {str(number): number for number in numbers}.get(request.GET.get("word", ""), current)
    start = numbers.index(current) // WORDS_A_PAGE * WORDS_A_PAGE if current in numbers else 0
    columns = round.columns(numbers[start : start + WORDS_A_PAGE])
    next_word = round.next_word(member) if member else None
    is_here = next_word and str(next_word.list_id) == round.key
    stops = stops_in(round, member, columns, next_word.position if next_word and is_here else None)
    # A word that the member has not reached must not show even its length.
    reached = [s.column for s in stops if (s.path if member else s.column.is_open)]
    return {
        "round": round,
        "stops": stops,
        "next_word": next_word,
        "is_next_here": is_here,
        "unscored": [stop.column.title for stop in stops if stop.is_unscored],
        "today_path": links.today_path(club.edition),
        "earlier_word": numbers[start - 1] if start else None,
        "later_word": next(iter(numbers[start + WORDS_A_PAGE :]), None),
        "reached": reached,
        "column": next((column for column in reached if column.number == current), None),
    }


def _standings(
    request: HttpRequest, club: Club, round: Round, member: Member | None, column: Column | None
) -> dict[str, Any]:
    scope, puzzle = request.GET.get("scope"), column.puzzle if column else None
    if scope == "word" and column:
        lines = standings.for_word(club, round, puzzle)
    elif scope == "all":
        lines = standings.for_all_time(club)
    else:
        scope, lines = "round", standings.for_round(club, round)
    page = page_of(request, lines, MEMBERS_A_PAGE)
    if scope == "word" and puzzle:
        spells = Preferences.of(request).spell_letters
        covered = not standings.may_see_letters(club, member, puzzle, Visitor.of(request))
        standings.attach_boards(club, page, puzzle, covered=covered, spells=spells)
    own_line = next((line for line in lines if member and line.player_id == member.player_id), None)
    return {"scope": scope, "page": page, "own_line": own_line}
