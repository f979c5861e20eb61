"""Adding, moving and removing a set's words, and the page that a solver ends on."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.branding import get_branding
from game.common import links
from game.common.refusals import Refused, UnknownLink
from game.common.staleness import check_seen
from game.common.views import action, form_view, posted, render_form, see_other
from game.custom import owning, sets
from game.custom.forms import AddForm, MoveForm
from game.custom.route import Route, word_path
from game.identity.languages import choose_language
from game.identity.preferences import Preferences
from game.identity.visitors import Visitor
from game.play import access, transactions
from game.play.board import Board
from puzzles.models import Language, Puzzle


@form_view
def add(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    player_id = Visitor.of(request).player_id
    link = owning.owned_puzzle(player_id, puzzle_id)
    words, (_default, languages) = sets.words_of(link), choose_language(request)
    form = AddForm(posted(request), words[-1], languages)
    with form.showing_refusals():
        if form.is_valid():
            word = sets.add_word(player_id, link, form.language, form.cleaned_data)
            messages.success(request, _("Added as word %(n)d.") % {"n": word.set_position})
            goes_on = "another" in request.POST and word.set_position != sets.MAX_WORDS
            return see_other("add_to_set" if goes_on else "manage", link.pk)
    return render_form(request, "custom/add.html", form, puzzle=link, most=sets.MAX_WORDS)


@action
def move(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    word = owning.owned_word(Visitor.of(request).player_id, puzzle_id)
    if not (form := MoveForm(request.POST)).is_valid():
        message = _("Choose a place from 1 to %(most)d.") % {"most": sets.MAX_WORDS}
        raise Refused(message, owning.way_to_page(word))
    with transactions.atomic():
        words = _lock_as_seen(request, word)
        position = min(form.cleaned_data["position"], len(words))
        sets.move_word(words, word, position)
    messages.success(request, _("Moved. It is now word %(n)d.") % {"n": position})
    query = "?reveal=1" if "reveal" in request.POST else ""
    return see_other(f"{reverse('manage', args=[word.link_id])}{query}#word-{position}")


@form_view
def remove(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    word = owning.owned_word(Visitor.of(request).player_id, puzzle_id)
    if request.method != "POST":
        words = sets.words_of(word)
        sets.refuse_to_remove(words, word)
        return render(request, "custom/remove.html", {"puzzle": word, "seen": sets.stamp_of(words)})
    with transactions.atomic():
        sets.remove_word(_lock_as_seen(request, word), word)
    messages.success(request, _("The word was removed."))
    return see_other("manage", word.link_id)


def _lock_as_seen(request: HttpRequest, word: Puzzle) -> list[Puzzle]:
    words = sets.lock_words(word)
    check_seen(request, sets.stamp_of(words), back=reverse("manage", args=[word.link_id]))
    return words


@require_safe
def closing(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    """Before the end it shows the words that are finished, and the way back to the game."""
    visitor, preferences = Visitor.of(request), Preferences.of(request)
    link = access.find_game(visitor, puzzle_id).puzzle
    if link.set_link_id != link.pk:
        raise UnknownLink
    route = Route.of(visitor.player_id, link.pk)
    if not route.finished:
        return see_other("puzzle", link.pk)
    languages = Language.objects.in_bulk({play.puzzle.language_id for play in route.finished})
    games = []
    for play in route.finished:
        word = play.puzzle
        word.language = languages[word.language_id]
        games.append((play, Board(word, play, spells=preferences.spell_letters), word_path(word)))
    context = {"route": route, "games": games}
    if not route.current:
        context["result"] = route.result(
            f"{get_branding(request).name} · {_('A puzzle for you')}",
            links.absolute(request, reverse("puzzle", args=[link.pk])),
            blue_orange=preferences.blue_orange,
        )
    return render(request, "custom/closing.html", context)
