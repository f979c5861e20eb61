"""What members can do about their own place in a club."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from game.clubs import access, membership
from game.clubs.forms import MemberNameForm
from game.models import Club, Member, Seat
from game.web import links
from game.web.preferences import Preferences
from game.web.staleness import check_same_member
from game.web.views import form_view, posted, render_form, see_other
from game.web.visitors import Visitor
from game.web.wording import isolated


def _seat(request: HttpRequest, link_id: str) -> Seat:
    visitor = Visitor.of(request)
    seat = access.required_seat(visitor, access.open_club(visitor, link_id))
    check_same_member(request, seat.member)
    return seat


def rename_member(
    request: HttpRequest, member: Member, back: str, *, by_host: bool
) -> HttpResponse:
    initial = {"nickname": member.nickname}
    form = MemberNameForm(posted(request), member.club.language, initial=initial)
    with form.showing_refusals("nickname"):
        if form.is_valid():
            change = membership.rename_as_host if by_host else membership.rename
            change(member, form.cleaned_data["nickname"])
            messages.success(request, _("Nickname changed."))
            return see_other(back)
    return render_form(
        request, "clubs/rename.html", form, back=back, as_member=member, by_host=by_host
    )


@form_view
def rename(request: HttpRequest, link_id: str) -> HttpResponse:
    member = _seat(request, link_id).member
    membership.check_may_rename(member.club, member)
    return rename_member(request, member, links.club_path(member.club), by_host=False)


@form_view
def leave(request: HttpRequest, link_id: str) -> HttpResponse:
    seat = _seat(request, link_id)
    member = seat.member
    if request.method != "POST":
        context = {
            "club": member.club,
            "member": member,
            "as_member": member,
            "is_guest": seat.is_guest,
        }
        return render(request, "clubs/leave.html", context)
    membership.leave(seat)
    if seat.is_guest:
        news = _("This browser no longer plays as %(name)s, who is still in the club.")
        messages.success(request, news % {"name": isolated(member.nickname)})
    else:
        messages.success(request, _("You have left the club."))
    return see_other("mine")


def step_away(request: HttpRequest, club: Club) -> HttpResponse:
    visitor, response = Visitor.of(request), see_other(links.club_path(club))
    member = access.member_in(visitor, club)
    if member and request.method != "POST":
        context = {"club": club, "member": member, "as_member": member}
        return render(request, "clubs/not_you.html", context)
    if member:
        check_same_member(request, member)
        membership.step_away(visitor, club)
        Preferences().store(response)
    return response
