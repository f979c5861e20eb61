"""Making a puzzle, its creator's pages, and a solver's nickname."""

from itertools import pairwise

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.common import limits, links
from game.common.downloads import table_download
from game.common.refusals import Refused, UnknownLink
from game.common.staleness import check_seen, stamp
from game.common.text import NicknameForm
from game.common.views import action, form_view, page_of, posted, render_form, see_other
from game.custom import owning, results, sets
from game.custom.forms import CreateForm, EditForm, ExtendForm
from game.custom.results import Preview
from game.identity.languages import choose_language
from game.identity.preferences import Preferences
from game.identity.visitors import Visitor, should_offer_sign_in
from game.play import access, kinds, notes, transactions
from game.play.board import Board
from game.play.page import render_board
from game.play.tally import Tally
from game.play.views import back_to_board
from puzzles.models import Kind, Puzzle
from puzzles.models.puzzle import GRACE

BOARDS_A_PAGE = 20
ROUTES_A_PAGE = 10


@form_view
def create(request: HttpRequest) -> HttpResponse:
    language, languages = choose_language(request)
    form = CreateForm(posted(request), languages=languages, initial={"language": language.code})
    with form.showing_refusals():
        if form.is_valid():
            limits.CREATION.count(request)
            player_id = Visitor.of(request).ensure_player()
            puzzle = owning.create_puzzle(player_id, form.language, form.cleaned_data)
            return see_other("manage", puzzle.pk)
    return render_form(request, "custom/create.html", form)


def manage(request: HttpRequest, puzzle: Puzzle) -> HttpResponse:
    owner_id, covered = Visitor.of(request).player_id, "reveal" not in request.GET
    options = {"covered": covered, "spells": Preferences.of(request).spell_letters}
    words = sets.words_of(puzzle)
    others = results.solvers(words).exclude(player=owner_id)
    page = page_of(request, others, ROUTES_A_PAGE if puzzle.set_link_id else BOARDS_A_PAGE)
    named = [
        (results.solver_name(route, number, covered=covered), route)
        for number, route in enumerate(results.routes(words, page), start=page.start_index())
    ]
    own = results.solvers(words).filter(player=owner_id) if page.number == 1 else ()
    named[:0] = [(_("You (not counted)"), route) for route in results.routes(words, own)]
    assert puzzle.expires_at is not None
    context = {
        "puzzle": puzzle,
        "covered": covered,
        "previews": [Preview(word, **options) for word in words],
        "has_room": len(words) < sets.MAX_WORDS,
        "seen": sets.stamp_of(words),
        "link": links.absolute(request, kinds.of(puzzle).share_path(puzzle)),
        "erased_on": puzzle.expires_at + GRACE,
        "page": page,
        "finished": others.filter(finished=len(words)).count(),
        "solved": others.filter(won=len(words)).count(),
        "solvers": [
            (name, route, [(p, Board(p.puzzle, p, **options)) for p in route.begun])
            for name, route in named
        ],
        "offers_sign_in": should_offer_sign_in(owner_id, owning.owned_by(owner_id)),
    }
    if puzzle.set_link_id:
        free = [pair for pair in pairwise(words) if not any(word.is_begun for word in pair)]
        context["can_fall"] = [upper for upper, _lower in free]
        context["can_rise"] = [lower for _upper, lower in free]
        return render(request, "custom/manage_set.html", context)
    context["tally"] = Tally.of(puzzle.plays.exclude(player=owner_id), puzzle.max_guesses)
    return render(request, "custom/manage_one.html", context)


@require_safe
def download(request: HttpRequest, puzzle_id: str, extension: str) -> HttpResponse:
    puzzle = owning.owned_puzzle(Visitor.of(request).player_id, puzzle_id)
    rows = results.csv_rows(sets.words_of(puzzle), Visitor.of(request).ensure_player())
    return table_download(f"results-{puzzle.pk}", extension, rows)


@form_view
def edit(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = owning.owned_word(Visitor.of(request).player_id, puzzle_id)
    form = EditForm(posted(request), puzzle)
    with form.showing_refusals():
        if form.is_valid():
            with transactions.atomic():
                if (puzzle := transactions.lock_puzzle(puzzle)).is_out_of_set:
                    raise owning.WordGone(owning.way_to_page(puzzle))
                stored = model_to_dict(puzzle, ["hint", "message"])
                owning.edit_texts(puzzle, **form.changes(stored))
            messages.success(request, _("Saved."))
            return see_other("manage", puzzle.link_id)
    return render_form(request, "custom/edit.html", form, puzzle=puzzle)


@form_view
def extend(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = owning.owned_puzzle(Visitor.of(request).player_id, puzzle_id)
    form = ExtendForm(posted(request))
    if not form.is_valid():
        seen = stamp(puzzle.expires_at)
        return render_form(request, "custom/extend.html", form, puzzle=puzzle, seen=seen)
    with transactions.atomic():
        puzzle = transactions.lock_puzzle(puzzle)
        check_seen(request, stamp(puzzle.expires_at), back=reverse("manage", args=[puzzle.pk]))
        in_full = owning.extend(puzzle, form.cleaned_data["days"])
    at_the_limit = _("A link lasts at most 365 days from now, and this one now does.")
    # Translators: The puzzle’s link now lasts longer.
    messages.success(request, _("Extended.") if in_full else at_the_limit)
    return see_other("manage", puzzle.pk)


@form_view
def delete(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    puzzle = owning.owned_puzzle(Visitor.of(request).player_id, puzzle_id)
    if request.method != "POST":
        words = sets.words_of(puzzle)
        context = {"puzzle": puzzle, "words": words, "seen": sets.stamp_of(words)}
        return render(request, "custom/delete.html", context)
    with transactions.atomic():
        check_seen(request, sets.stamp_of(sets.lock_words(puzzle)))
        kinds.of(puzzle).remove(puzzle)
    messages.success(request, _("The puzzle was deleted."))
    return see_other("mine")


@action
def nickname(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    game = access.open_game(Visitor.of(request), puzzle_id)
    if game.puzzle.kind != Kind.CUSTOM:
        raise UnknownLink
    form = NicknameForm(request.POST, game.puzzle.language)
    if not form.is_valid():
        refusal = Refused(_("Nickname: %(error)s") % {"error": form.errors["nickname"][0]})
        return render_board(request, game, refusal=refusal, refused_nickname=form["nickname"].data)
    # One nickname serves a whole set, so it is kept with the link.
    holder = (
        access.find_game(game.visitor, game.puzzle.link_id) if game.puzzle.set_link_id else game
    )
    notes.set_nickname(holder, form.cleaned_data["nickname"])
    return back_to_board(request, game, _("Nickname saved."))
