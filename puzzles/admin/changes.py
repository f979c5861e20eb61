"""Importing, and the preview, record and undoing of every bulk change."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, reverse
from django.utils.html import format_html

from puzzles.admin import redraws
from puzzles.admin.base import READ, WRITE, PagesAdmin, laid_out, log, refusals_as_messages, require
from puzzles.admin.word_forms import ImportForm, OverridesForm
from puzzles.editing import EditRefused, changes, previews, working_language
from puzzles.editing.changes import refuse_if_busy
from puzzles.editing.summary import Summary
from puzzles.editing.supply import Supply
from puzzles.models import Language, WordChange, WordList
from puzzles.reading_form import READ_AGAIN
from puzzles.wordfiles import UnreadableList

VIEW = ["puzzles.view_word"]
RIGHTS: dict[str, list[str]] = {
    WordChange.Action.IMPORT: ["puzzles.add_word", "puzzles.change_word"],
    WordChange.Action.MOVE: ["puzzles.change_word"],
    WordChange.Action.DELETE: ["puzzles.delete_word"],
}
IMPORT = RIGHTS[WordChange.Action.IMPORT]
LIST_PAGE = "admin:puzzles_wordchange_changelist"
CHANGE_PAGE = "admin:puzzles_wordchange_change"


def carry_out(request: HttpRequest, change: WordChange) -> None:
    was_on = change.language and change.language.is_enabled
    changes.apply(change)
    if not change.changed:
        messages.info(request, "There was nothing to change.")
        return
    result = f"{_words(change.changed)} changed."
    log(request, [change], result)
    link = reverse(CHANGE_PAGE, args=[change.pk])
    messages.success(
        request, format_html('{}: {} <a href="{}">Review or undo</a>', change, result, link)
    )
    if change.language and change.language.is_series and change.language.is_enabled:
        _tell_of_series(request, change.language, is_new=not was_on)


def _tell_of_series(request: HttpRequest, series: Language, *, is_new: bool) -> None:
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
        return WordChange.objects.current().select_related("language").defer("summary")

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
            language = working_language.current(request)
            usual = WordList.ANSWERS if language and language.is_series else WordList.GUESSES
            target = request.GET.get("list", usual)
            form = ImportForm(initial={"target": target, "language": language})
        if form.is_valid():
            working_language.remember(request, form.cleaned_data["language"])
            try:
                with refuse_if_busy():
                    change = previews.preview_import(
                        form.source,
                        form.cleaned_data["language"],
                        form.cleaned_data["target"],
                        form.overrides,
                        origin=form.origin,
                        author=request.user.get_username(),
                    )
                return redirect(CHANGE_PAGE, change.pk)
            except (UnreadableList, EditRefused) as error:
                form.add_error(None, str(error))
        layout = {
            "fields": list(OverridesForm.base_fields),
            "classes": [] if form.errors else ["collapse"],
            "description": "Whatever you leave empty is worked out from the list itself.",
        }
        fieldsets = [
            (None, {"fields": ["language", "target", "file", "paste"]}),
            ("Layout", layout),
        ]
        language = working_language.of_form(request, form)
        if language and language.is_series:
            form.leave_out_blocked()
        return self.page(
            request,
            "admin/changes/import.html",
            f"Import words in {language}",
            form=laid_out(form, fieldsets),
            language=language,
            languages=Language.objects.all(),
        )

    @redraws.minding_the_calendar
    def detail(self, request: HttpRequest, object_id: int) -> HttpResponse:
        change = WordChange.objects.current().filter(pk=object_id).first()
        if change is None:
            messages.warning(request, "That preview has run out or been replaced. Start again.")
            return redirect(LIST_PAGE)
        summary = Summary(**change.summary)
        form = OverridesForm(initial=summary.overrides)
        if request.method == "POST":
            require(request, RIGHTS[change.action])
            if request.POST.get("do") != "read" and READ_AGAIN not in request.POST:
                return self._act(request, change)
            form = OverridesForm(request.POST)
            if replacement := self._read_again(change, form):
                return redirect(CHANGE_PAGE, replacement.pk)
        may_act = request.user.has_perms(RIGHTS[change.action])
        is_unconfirmed_import = (change.action, change.stage) == (
            WordChange.Action.IMPORT,
            WordChange.Stage.PREVIEW,
        )
        return self.page(
            request,
            "admin/changes/detail.html",
            str(change),
            change=change,
            summary=summary,
            form=laid_out(form),
            as_at_first=form.as_at_first,
            languages=Language.objects.all(),
            may_act=may_act,
            is_settled=not (may_act and is_unconfirmed_import),
            can_apply=may_act and changes.can_apply(change),
            can_undo=may_act and changes.can_undo(change),
        )

    def _read_again(self, change: WordChange, form: OverridesForm) -> WordChange | None:
        if form.is_valid():
            try:
                with refuse_if_busy():
                    return previews.read_again(change, form.overrides)
            except (UnreadableList, EditRefused) as error:
                form.add_error(None, str(error))
        return None

    def _act(self, request: HttpRequest, change: WordChange) -> HttpResponse:
        with refusals_as_messages(request), refuse_if_busy():
            match request.POST.get("do"):
                case "apply":
                    redraws.confirm(request, changes.set_days_at_stake(change))
                    carry_out(request, change)
                case "undo":
                    redraws.confirm(request, changes.set_days_at_stake(change, by_undoing=True))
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
