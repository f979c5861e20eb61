"""The admin pages that import words, and that preview, list and undo bulk changes."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, reverse
from django.utils.html import format_html

from puzzles.admin import redraws
from puzzles.admin.base import (
    READ,
    WRITE,
    PagesAdmin,
    bind_fieldsets,
    log,
    refusals_as_errors,
    refusals_as_messages,
    require,
)
from puzzles.admin.word_forms import ImportForm, OverridesForm
from puzzles.editing import EditRefused, calendar, changes, previews, working_edition
from puzzles.editing.changes import refuse_if_busy
from puzzles.editing.summary import Summary
from puzzles.editing.supply import Supply
from puzzles.models import Daily, Edition, Series, WordChange, WordList, all_editions
from puzzles.wordfiles.forms import READ_AGAIN

VIEW = ["puzzles.view_word"]
PERMISSIONS: dict[str, list[str]] = {
    WordChange.Action.IMPORT: ["puzzles.add_word", "puzzles.change_word"],
    WordChange.Action.MOVE: ["puzzles.change_word"],
    WordChange.Action.DELETE: ["puzzles.delete_word"],
}
IMPORT = PERMISSIONS[WordChange.Action.IMPORT]
CALENDAR = ["puzzles.change_daily"]
LIST_PAGE = "admin:puzzles_wordchange_changelist"
CHANGE_PAGE = "admin:puzzles_wordchange_change"


def apply_change(request: HttpRequest, change: WordChange) -> None:
    was_on = change.series and change.series.is_enabled
    days = Summary.load(change.summary).days if "set_days" in request.POST else {}
    if days:
        require(request, CALENDAR)
    changes.apply(change)
    if days and change.edition:
        _set_days(request, change.edition, days)
    if not change.changed:
        messages.info(request, "No list was changed." if days else "There was nothing to change.")
        return
    result = f"{_words(change.changed)} changed."
    log(request, [change], result)
    link = reverse(CHANGE_PAGE, args=[change.pk])
    messages.success(
        request, format_html('{}: {} <a href="{}">Review or undo</a>', change, result, link)
    )
    if change.series and change.series.is_enabled:
        _report_series_status(request, change.series, is_new=not was_on)


def _calendar_offer(days: dict[str, str]) -> str:
    count = f"{len(days)} day{pluralize(len(days))}"
    return f"Also set {count} in the calendar, from {min(days)} to {max(days)}"


def _set_days(request: HttpRequest, edition: Edition, days: dict[str, str]) -> None:
    puzzles, refusals = calendar.set_days(edition, days, request.user.get_username())
    log(request, [Daily(pk=each.pk, date=each.date) for each in puzzles], "Set the word.")
    messages.success(request, f"Set {len(puzzles)} day{pluralize(len(puzzles))} in the calendar.")
    for refusal in refusals[: redraws.MAX_NOTICES]:
        messages.warning(request, refusal)
    if others := len(refusals[redraws.MAX_NOTICES :]):
        messages.warning(request, f"{others} more could not be set.")


def _is_clean(change: WordChange) -> bool:
    """Say whether an import has no errors or questions, and redraws no date an editor set."""
    summary = Summary.load(change.summary)
    has_doubts = summary.table["questions"] or summary.counts.keys() & {"refused", "left_out"}
    return not (has_doubts or summary.error or changes.affected_set_days(change))


def _report_series_status(request: HttpRequest, series: Series, *, is_new: bool) -> None:
    if is_new:
        link = reverse("admin:puzzles_series_change", args=[series.pk])
        news = format_html('{} is switched on. <a href="{}">Open the series</a>', series, link)
        messages.success(request, news)
    if warning := Supply.of(series).warning:
        messages.warning(request, warning)


def _words(count: int) -> str:
    return f"{count:,} word{pluralize(count)}"


@admin.register(WordChange)
class WordChangeAdmin(PagesAdmin):
    list_display = ["what", "stage", "changed", "author", "created_at"]
    ordering = ["-pk"]
    sortable_by = []
    actions = None
    change_list_template = "admin/changes/list.html"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perms(VIEW)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordChange]:
        return WordChange.objects.current().select_related("language", "series").defer("summary")

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.history, "changelist", VIEW),
            self.route("add/", self.begin_import, "add", IMPORT, READ + WRITE),
            self.route("<int:object_id>/", self.detail, "change", VIEW, READ + WRITE),
        ]

    def what(self, change: WordChange) -> str:
        return str(change)

    def history(self, request: HttpRequest) -> HttpResponse:
        context = {"title": "Imports and moves", "undoable": changes.WHAT_CAN_BE_UNDONE}
        return self.changelist_view(request, context)

    def begin_import(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST":
            form = ImportForm(request.POST, request.FILES)
        else:
            edition = working_edition.current(request)
            usual = WordList.ANSWERS if edition and edition.series else WordList.GUESSES
            target = request.GET.get("list", usual)
            form = ImportForm(initial={"target": target, "language": edition and edition.code})
        if form.is_valid():
            working_edition.remember(request, form.cleaned_data["language"])
            try:
                with refusals_as_errors(), refuse_if_busy():
                    what = (form.source, form.cleaned_data["language"], form.cleaned_data["target"])
                    change = previews.store_import(
                        *what,
                        *previews.check_import(*what, form.chosen_options),
                        origin=form.origin,
                        author=request.user.get_username(),
                    )
            except ValidationError as error:
                form.add_error(None, error)
            else:
                if "add" in request.POST and _is_clean(change):
                    return self._act(request, change, "apply")
                return redirect(CHANGE_PAGE, change.pk)
        layout = {
            "fields": list(OverridesForm.base_fields),
            "is_collapsed": not form.errors,
            "description": "Whatever you leave empty is worked out from the list itself.",
        }
        fieldsets = [
            (None, {"fields": ["language", "target", "file", "paste"]}),
            ("Layout", layout),
        ]
        edition = working_edition.of_form(request)
        return self.page(
            request,
            "admin/changes/import.html",
            f"Import words in {edition}",
            form=form,
            fieldsets=bind_fieldsets(form, fieldsets),
            edition=edition,
            editions=all_editions(),
        )

    @redraws.confirms_redraws
    def detail(self, request: HttpRequest, object_id: int) -> HttpResponse:
        change = WordChange.objects.current().filter(pk=object_id).first()
        if change is None:
            messages.warning(request, "That preview has run out or been replaced. Start again.")
            return redirect(LIST_PAGE)
        form = OverridesForm(initial=Summary.load(change.summary).overrides)
        if request.method == "POST":
            require(request, PERMISSIONS[change.action])
            if request.POST.get("do", "read") != "read":
                return self._act(request, change, request.POST["do"])
            if "add" in request.POST and change.stage != WordChange.Stage.PREVIEW:
                return self._act(request, change, "apply")
            form = OverridesForm(request.POST)
            if self._update_preview(request, change, form):
                return self._act(request, change, "apply")
        summary, may_act = (
            Summary.load(change.summary),
            request.user.has_perms(PERMISSIONS[change.action]),
        )
        offers_days = summary.days and request.user.has_perms(CALENDAR)
        return self.page(
            request,
            "admin/changes/detail.html",
            str(change),
            change=change,
            summary=summary,
            table=summary.table if may_act else None,
            form=form,
            fieldsets=bind_fieldsets(form),
            calendar_offer=_calendar_offer(summary.days) if offers_days else "",
            destination=change.edition if len(all_editions()) > 1 else "",
            sets_days="set_days" in request.POST,
            may_act=may_act,
            can_apply=may_act and changes.can_apply(change),
            can_undo=may_act and changes.can_undo(change),
        )

    def _update_preview(
        self, request: HttpRequest, change: WordChange, form: OverridesForm
    ) -> bool:
        """Apply the posted options and corrections, and return whether to add the words now."""
        if not form.is_valid():
            return False
        posted, summary = request.POST, Summary.load(change.summary)
        version_seen = posted.get("list_seen", summary.table.get("version"))
        is_adding = "add" in posted and READ_AGAIN not in posted
        # A long list takes seconds to parse, so an unchanged preview is not parsed again.
        if not (is_adding and previews.is_unchanged(change, form.chosen_options, posted)):
            try:
                with refusals_as_errors(), refuse_if_busy():
                    previews.read_again(change, form.chosen_options, posted)
            except ValidationError as error:
                form.add_error(None, error)
                return False
            summary = Summary.load(change.summary)
        if not is_adding or version_seen != summary.table.get("version"):
            return False
        if summary.error:
            messages.error(request, summary.error)
        return not summary.error

    def _act(self, request: HttpRequest, change: WordChange, action: str) -> HttpResponse:
        with refusals_as_messages(request), refuse_if_busy():
            match action:
                case "apply":
                    redraws.confirm(request, changes.affected_set_days(change))
                    apply_change(request, change)
                case "undo":
                    redraws.confirm(request, changes.affected_set_days(change, by_undoing=True))
                    self._undo(request, change)
                case "discard":
                    if not WordChange.objects.previews().filter(pk=change.pk).delete()[0]:
                        raise EditRefused("This has been carried out, so it cannot be discarded.")
            return redirect(LIST_PAGE)
        return redirect(CHANGE_PAGE, change.pk)

    def _undo(self, request: HttpRequest, change: WordChange) -> None:
        result = f"Undone: {_words(changes.undo(change))} put back."
        log(request, [change], result)
        spared = (
            "Any that a later change or edit has touched, or that no longer fit the alphabet, "
            "have been left alone."
        )
        messages.success(request, f"{result} {spared}")
