"""The confirmation and notices for a change that redraws a daily that an editor set."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from puzzles.editing import calendar_effects
from puzzles.models import Puzzle

# This form field holds the number of days that the editor agreed to redraw.
FIELD = "redraw"
MAX_NOTICES = 5

View = Callable[..., HttpResponse]


class Unconfirmed(Exception):
    def __init__(self, days: list[Puzzle]) -> None:
        self.days = days


def confirm(request: HttpRequest, days: list[Puzzle]) -> None:
    """Stop the view to ask the editor, unless they have agreed to redraw these days.

    Call this before anything is written, in a view that is decorated with `confirms_redraws`.
    """
    if days and request.POST.get(FIELD) != str(len(days)):
        raise Unconfirmed(days)


def confirms_redraws(view: View) -> View:
    @wraps(view)
    def wrapper(self: admin.ModelAdmin, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.method != "POST":
            return view(self, request, *args, **kwargs)
        watch = calendar_effects.RedrawWatcher()
        try:
            response = view(self, request, *args, **kwargs)
        except Unconfirmed as question:
            return _ask(self, request, question.days)
        warn(request, watch.notices())
        return response

    return wrapper


def warn(request: HttpRequest, notices: Iterable[calendar_effects.Notice]) -> None:
    notices = list(notices)
    for edition, day, text in notices[:MAX_NOTICES]:
        link = reverse("admin:puzzles_daily_day", args=[edition.code, day])
        messages.warning(request, format_html('{} <a href="{}">Open that day</a>', text, link))
    if others := len(notices[MAX_NOTICES:]):
        messages.warning(request, f"And {others} more, in the calendar.")


def _ask(model_admin: admin.ModelAdmin, request: HttpRequest, days: list[Puzzle]) -> HttpResponse:
    # Naming another editor's date would reveal its word to someone who then cancels.
    own = [day for day in days if day.set_by == request.user.get_username()]
    context = {
        **model_admin.admin_site.each_context(request),
        "title": "Redraw days that an editor set?",
        "opts": model_admin.model._meta,
        "count": len(days),
        "own": [(day.edition, day.date) for day in own],
        "others": len(days) - len(own),
        "sent": [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in (FIELD, "csrfmiddlewaretoken")
        ],
    }
    return TemplateResponse(request, "admin/calendar/confirm_redraw.html", context)
