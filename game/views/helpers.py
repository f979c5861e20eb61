"""Small things that many views need."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render, resolve_url
from django.views.decorators.http import require_http_methods

from game.forms.base import Form
from game.refusals import NothingToPlay
from puzzles.models import Language

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def from_script(request: HttpRequest) -> bool:
    return "HTTP_X_REQUESTED_WITH" in request.META


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def see_other(to: str, *args: Any) -> HttpResponse:
    return HttpResponseRedirect(resolve_url(to, *args), status=303)


def render_form(request: HttpRequest, template: str, form: Form, **context: Any) -> HttpResponse:
    """A page with a form: fresh, or as it was sent, with its errors and status 422."""
    form.focus_first_error()
    return render(request, template, {"form": form, **context}, status=422 if form.errors else 200)


def choose_language(code: str | None) -> tuple[Language, list[Language]]:
    """The language with this code, or the default one, and all that are switched on."""
    languages = list(Language.objects.enabled())
    for language in languages:
        if not code or language.code == code:
            return language, languages
    if code:
        raise Http404
    raise NothingToPlay("No language is switched on. The site’s admin can switch one on.")
