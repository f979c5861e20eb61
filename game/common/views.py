"""Decorators and responses that many views share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render, resolve_url
from django.views.decorators.http import require_http_methods, require_POST

from game.common import limits
from game.common.forms import Form
from game.common.refusals import Refused

View = Callable[..., HttpResponse]
get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def _rate_limited(view: View) -> View:
    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST":
            limits.CHANGES.count(request)
        return view(request, *args, **kwargs)

    return limited


def form_view(view: View) -> View:
    return get_or_post(_rate_limited(view))


def action(view: View) -> View:
    return require_POST(_rate_limited(view))


def from_script(request: HttpRequest) -> bool:
    return "HTTP_X_REQUESTED_WITH" in request.META


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def see_other(to: str, *args: Any) -> HttpResponse:
    return HttpResponseRedirect(resolve_url(to, *args), status=303)


def as_refusal(response: HttpResponse, refusal: Refused | None) -> HttpResponse:
    if refusal:
        response.status_code = refusal.status
        if refusal.retry_after:
            response["Retry-After"] = refusal.retry_after
    return response


def render_form(request: HttpRequest, template: str, form: Form, **context: Any) -> HttpResponse:
    form.focus_first_error()
    page = render(request, template, {"form": form, **context}, status=422 if form.errors else 200)
    return as_refusal(page, form.refusal)


def page_of(
    request: HttpRequest, items: Any, size: int, parameter: str = "page", default: int = 1
) -> Page:
    return Paginator(items, size).get_page(request.GET.get(parameter, default))
