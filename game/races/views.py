"""Starting a race, the host's screen, and the polls that keep screens and phones up to date."""

from collections.abc import Callable
from hashlib import blake2s

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import get_conditional_response
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.clubs import access
from game.clubs.lists.views import tell_how_it_was_read
from game.common import limits, links
from game.common.refusals import NotOpen, WayOn
from game.common.views import form_view, from_script, posted, render_form, see_other
from game.identity.languages import choose_language
from game.identity.visitors import Visitor
from game.models import Club
from game.races import pacing, phones, polling, starting
from game.races.forms import USUAL_SECONDS, NewRaceForm, PaceForm
from game.races.race import race_at
from game.races.screen import Screen, command, seat_host

# For a screen without a script, whose host asked for it.
REFRESH_SECONDS = 3


@form_view
def new(request: HttpRequest) -> HttpResponse:
    language, languages = choose_language(request)
    initial = {"language": language.code}
    form = NewRaceForm(posted(request), request.FILES or None, languages=languages, initial=initial)
    with form.showing_refusals():
        if form.is_valid():
            limits.CREATION.count(request)
            host_id = Visitor.of(request).ensure_player()
            club = starting.start_race(host_id, form.language, form.new_words, **form.choices)
            if form.remarks:
                tell_how_it_was_read(request, form, len(form.new_words))
            return see_other("race_screen", club.pk)
    return render_form(request, "races/new.html", form)


@form_view
def run(request: HttpRequest, club_id: str, list_id: int) -> HttpResponse:
    club = access.hosted_club(Visitor.of(request), club_id)
    if not (club_list := club.lists.filter(pk=list_id).first()):
        raise _no_race(club)
    seconds = club_list.seconds if club_list.is_live else USUAL_SECONDS
    form = PaceForm(posted(request), initial={"seconds": seconds})
    with form.showing_refusals():
        if form.is_valid():
            starting.run_live(club_list, form.cleaned_data["seconds"])
            return see_other("race_screen", club.pk)
    return render_form(request, "races/run.html", form, club=club, list=club_list)


@form_view
def screen(request: HttpRequest, club_id: str) -> HttpResponse:
    visitor = Visitor.of(request)
    beat = polling.of_club(club_id, visitor.token_hash)

    def respond() -> HttpResponse:
        club = access.hosted_club(visitor, club_id)
        if beat is None:
            raise _no_race(club)
        if request.method == "POST":
            return _obey(request, club)
        context = {
            "screen": Screen(race_at(beat)),
            "club": club,
            "plays_too": beat.player_id is not None,
            "refresh_seconds": REFRESH_SECONDS,
        }
        if from_script(request):
            return render(request, "races/_screen.html", context)
        response = render(request, "races/screen.html", context)
        if "live" in request.GET:
            response["Refresh"] = REFRESH_SECONDS
        return response

    is_poll = from_script(request) and request.method != "POST"
    return _if_changed(request, beat, respond) if is_poll else respond()


def _obey(request: HttpRequest, club: Club) -> HttpResponse:
    pacing.catch_up(club)
    wants_to_play = request.POST.get("action") == "play"
    if wants_to_play:
        seat_host(Visitor.of(request), club)
    is_playing = wants_to_play or "playing" in request.POST
    back = links.club_path(club) if is_playing else request.get_full_path()
    if question := command(request, club):
        template = "races/_question.html" if from_script(request) else "races/question.html"
        return render(request, template, {"question": question, "club": club, "back": back})
    return HttpResponse(status=204) if from_script(request) else see_other(back)


@require_safe
def poll(request: HttpRequest, link_id: str) -> HttpResponse:
    """A phone's. That of a host who plays says `host`, so that no other need be asked."""
    visitor = Visitor.of(request)
    beat = polling.at_link(link_id, visitor.token_hash)
    if beat is None or beat.player_id is None:
        club = access.open_club(visitor, link_id)
        access.required_seat(visitor, club)
        raise _no_race(club, access.way_to)

    def respond() -> HttpResponse:
        race = race_at(beat.for_phones)
        is_host = "host" in request.GET and access.hosts(visitor.player_id, race.club)
        phone = phones.Phone(race, beat.player_id, is_host=is_host)
        return render(
            request, "races/_phone.html", {"phone": phone, "club": access.live(race.club)}
        )

    return _if_changed(request, beat.coarsely, respond)


def _if_changed(
    request: HttpRequest, beat: polling.Pulse | None, respond: Callable[[], HttpResponse]
) -> HttpResponse:
    """Only a browser that was shown this very state has its tag, so a 304 needs no look-up."""
    state = f"{beat} {Visitor.of(request).token} {get_language()}"
    etag = f'"{blake2s(state.encode(), digest_size=12).hexdigest()}"'
    response = (beat and get_conditional_response(request, etag=etag)) or respond()
    response["ETag"] = etag
    if beat and (seconds := beat.seconds_left) is not None:
        # Even a 304 has it, so a countdown that has gone wrong is right again at the next poll.
        response["Seconds-Left"] = f"{seconds:.2f}"
    return response


def _no_race(club: Club, way_on: Callable[[Club], WayOn] = access.way_to_hosting) -> NotOpen:
    message = _("It is not in this club. It may have been deleted.")
    return NotOpen(_("No such list"), message, way_on(club))
