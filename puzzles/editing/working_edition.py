"""The language or series that an editor is working in, which follows them from page to page."""

from django.http import HttpRequest, QueryDict

from puzzles.models import Edition, all_editions

SESSION_KEY = "working_edition"


def remember(request: HttpRequest, edition: Edition) -> None:
    if request.session.get(SESSION_KEY) != edition.code:
        request.session[SESSION_KEY] = edition.code


def chosen(request: HttpRequest) -> Edition | None:
    """Return the edition that this URL names, or else the last one that a URL named."""
    list_filters = QueryDict(request.GET.get("_changelist_filters", ""))
    code = request.GET.get("language") or list_filters.get("language")
    by_code = {edition.code: edition for edition in all_editions()}
    if code in by_code:
        remember(request, by_code[code])
    return by_code.get(request.session.get(SESSION_KEY, ""))


def current(request: HttpRequest) -> Edition | None:
    return chosen(request) or next(iter(all_editions()), None)


def of_form(request: HttpRequest) -> Edition | None:
    """Return the edition that a form was sent for, whatever other tabs have chosen since."""
    code = request.POST.get("language")
    return next((each for each in all_editions() if each.code == code), None) or current(request)
