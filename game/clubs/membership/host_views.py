"""The pages on which a host sees, renames and removes members, and manages their codes."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.clubs import access
from game.clubs.membership import members
from game.clubs.membership.views import rename_member
from game.common import links
from game.common.refusals import NotOpen
from game.common.staleness import check_seen, stamp
from game.common.views import form_view, page_of, see_other
from game.common.wording import isolated
from game.identity.visitors import Visitor
from game.models import Member
from game.play import transactions


def _member(request: HttpRequest, club_id: str, member_id: int) -> Member:
    club = access.hosted_club(Visitor.of(request), club_id)
    if member := club.members.filter(pk=member_id).first():
        return member
    message = _("They are not in this club. They may have left or been removed.")
    raise NotOpen(_("No such member"), message, access.link_to_host_page(club))


@require_safe
def index(request: HttpRequest, club_id: str) -> HttpResponse:
    club = access.hosted_club(Visitor.of(request), club_id)
    page = page_of(request, club.members.order_by("nickname_key"), 50)
    return render(request, "clubs/members.html", {"club": club, "page": page})


@require_safe
def codes(request: HttpRequest, club_id: str) -> HttpResponse:
    club = access.hosted_club(Visitor.of(request), club_id)
    members = club.members.exclude(code="").order_by("nickname_key")
    context = {
        "club": club,
        "members": members,
        "link": links.absolute(request, links.club_path(club)),
    }
    return render(request, "clubs/codes.html", context)


@form_view
def rename(request: HttpRequest, club_id: str, member_id: int) -> HttpResponse:
    back = reverse("club_members", args=[club_id])
    return rename_member(request, _member(request, club_id, member_id), back, by_host=True)


@form_view
def remove(request: HttpRequest, club_id: str, member_id: int) -> HttpResponse:
    member = _member(request, club_id, member_id)
    if request.method != "POST":
        return render(request, "clubs/remove_member.html", {"club": member.club, "member": member})
    members.remove(member)
    messages.success(request, _("The member was removed."))
    return see_other("club_members", club_id)


@form_view
def reset_code(request: HttpRequest, club_id: str, member_id: int) -> HttpResponse:
    member = _member(request, club_id, member_id)
    if member.code and request.method != "POST":
        context = {"club": member.club, "member": member, "seen": stamp(member.code)}
        return render(request, "clubs/reset_code.html", context)
    if member.code:
        with transactions.atomic():
            transactions.lock_club(member.club)
            back = reverse("club_codes", args=[club_id])
            check_seen(request, stamp(transactions.lock_member(member).code), back=back)
            members.reset_code(member)
        news = _("%(name)s has a new code. The old one no longer works.")
        messages.success(request, news % {"name": isolated(member.nickname)})
    return see_other("club_codes", club_id)
