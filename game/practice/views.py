from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from game.play import access
from game.play.game import Game
from game.play.page import render_board
from game.play.views import back_to_board
from game.practice import games, giving_up
from game.practice.forms import PracticeForm
from game.web import limits
from game.web.languages import choose_language
from game.web.refusals import Refused
from game.web.views import form_view, get_or_post, posted, render_form, see_other
from game.web.visitors import Visitor
from puzzles.models import Kind, Language


@get_or_post
def start(request: HttpRequest) -> HttpResponse:
    visitor, form = Visitor.of(request), PracticeForm(posted(request))
    language, languages = choose_language(request, request.POST.get("language", ""))
    with form.showing_refusals("length"):
        if form.is_valid():
            limits.PRACTICE.count(request)
            puzzle = games.start(visitor.ensure_player(), language, form.cleaned_data["length"])
            return see_other("puzzle", puzzle.pk)
    form.offer(lengths := games.lengths_on_offer(language))
    return render_form(
        request,
        "practice/page.html",
        form,
        language=language,
        languages=Language.objects.enabled(),
        tabs=languages,
        lengths=lengths,
        tally=games.tally(visitor.player_id, language),
        unfinished=games.unfinished(visitor.player_id, language),
    )


@form_view
def give_up(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    game = access.open_game(Visitor.of(request), puzzle_id)
    if request.method != "POST":
        return _ask_before_giving_up(request, game)
    try:
        if game.puzzle.kind != Kind.PRACTICE:
            raise Refused(_("Only a practice game can be given up."))
        giving_up.give_up(game, request.POST.get("turn"))
    except Refused as refusal:
        return render_board(request, game, refusal=refusal)
    return back_to_board(request, game)


def _ask_before_giving_up(request: HttpRequest, game: Game) -> HttpResponse:
    puzzle, play = game.puzzle, game.play
    if puzzle.kind != Kind.PRACTICE or play.is_over or not play.guess_count:
        return see_other("puzzle", puzzle.pk)
    context = {"puzzle_id": puzzle.pk, "turn": play.guess_count + 1}
    return render(request, "practice/give_up.html", context)
