"""The pages on which anyone reports a puzzle or a club."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.clubs.access import open_club
from game.common import limits, links
from game.common.forms import Form
from game.common.refusals import UnknownLink
from game.common.text import TextField
from game.common.views import form_view, posted, render_form, see_other
from game.identity.visitors import Visitor
from game.models import Club
from game.moderation import reports
from game.play import access, kinds


class ReportForm(Form):
    reason = TextField(
        gettext_lazy("What is wrong? (optional)"),
        280,
        help_text=gettext_lazy("Up to 280 characters."),
        widget=forms.Textarea({"rows": 3}),
    )


@form_view
def report_puzzle(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    game, elsewhere = access.follow_link(Visitor.of(request), puzzle_id)
    kind = kinds.of(game.puzzle)
    if not kind.is_reportable:
        raise UnknownLink
    return _report(request, reports.subject_of(game.puzzle), elsewhere or kind.board_path(game))


@form_view
def report_club(request: HttpRequest, link_id: str) -> HttpResponse:
    club = open_club(Visitor.of(request), link_id)
    return _report(request, club, links.club_path(club))


def _report(request: HttpRequest, subject: reports.Subject, back: str) -> HttpResponse:
    form = ReportForm(posted(request))
    with form.showing_refusals():
        if form.is_valid():
            limits.REPORTS.count(request)
            reports.report(Visitor.of(request), subject, form.cleaned_data["reason"])
            messages.success(request, _("Thank you. The site’s admin will see your report."))
            return see_other(back)
    is_club = isinstance(subject, Club)
    return render_form(request, "moderation/report.html", form, is_club=is_club, back=back)
