"""Base classes and helpers for the admin's custom pages."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.views.decorators.http import require_http_methods

from puzzles.editing import EditRefused, supply

READ = ("GET", "HEAD")
WRITE = ("POST",)
MAX_SEARCH = 150
UNCHANGED = "It is already saved like this, so nothing was changed."
KEY = re.compile(r"[0-9]{1,18}")


class _Unchanged(Exception):
    pass


class SkipUnchangedAdmin(admin.ModelAdmin):
    """A ModelAdmin that neither logs nor reports as saved a form that changes nothing."""

    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().change_view(request, *args, **kwargs)
        except _Unchanged:
            messages.info(request, UNCHANGED)
            return redirect(request.get_full_path())

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        if change and not form.has_changed():
            # Raising rolls back the view's transaction before the view logs the change.
            raise _Unchanged
        super().save_related(request, form, formsets, change)


class CheckedListAdmin(SkipUnchangedAdmin):
    """A ModelAdmin whose list accepts only its own filters, well-formed IDs and short searches."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return any(lookup == getattr(each, "parameter_name", None) for each in self.list_filter)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not all(map(KEY.fullmatch, request.POST.getlist("_selected_action"))):
            messages.error(request, "That selection could not be read. Tick the rows again.")
            return redirect(request.get_full_path())
        return super().changelist_view(request, extra_context)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if len(search_term) > MAX_SEARCH:
            messages.error(request, f"A search can have at most {MAX_SEARCH} characters.")
            return queryset.none(), False
        return self.search(request, queryset, search_term)

    def search(self, request: HttpRequest, queryset: QuerySet, term: str) -> tuple[QuerySet, bool]:
        return super().get_search_results(request, queryset, term)


class RoutedAdmin(CheckedListAdmin):
    """A ModelAdmin with extra pages, each of which names the permissions that it needs."""

    def route(
        self,
        pattern: str,
        view: Callable[..., HttpResponse],
        name: str,
        permissions: Iterable[str],
        methods: Iterable[str] = READ,
    ) -> URLPattern:
        @require_http_methods(list(methods))
        def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
            require(request, permissions)
            request.current_app = self.admin_site.name
            return view(request, **arguments)

        opts = self.model._meta
        name = f"{opts.app_label}_{opts.model_name}_{name}"
        return path(pattern, self.admin_site.admin_view(checked), name=name)

    def page(self, request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
        context = {**self.admin_site.each_context(request), **context}
        context |= {"title": title, "opts": self.model._meta}
        return TemplateResponse(request, template, context)


class PagesAdmin(RoutedAdmin):
    """A ModelAdmin whose own pages replace Django's pages for adding and deleting."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def require(request: HttpRequest, permissions: Iterable[str]) -> None:
    if not request.user.has_perms(permissions):
        raise PermissionDenied


def log(request: HttpRequest, objects: Iterable[Model], message: str, flag: int = CHANGE) -> None:
    LogEntry.objects.bulk_create(
        LogEntry(
            user_id=cast(int, request.user.pk),
            content_type=ContentType.objects.get_for_model(each, for_concrete_model=False),
            object_id=str(each.pk),
            object_repr=str(each)[:200],
            action_flag=flag,
            change_message=message,
        )
        for each in objects
    )


def bind_fieldsets(form: forms.BaseForm, fieldsets: list[Any] | None = None) -> list[Any]:
    """Put a form's fields in place of their names, for `admin/_fieldsets.html`."""
    return [
        {**options, "title": title, "fields": [form[name] for name in options["fields"]]}
        for title, options in fieldsets or [(None, {"fields": form.fields})]
    ]


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except EditRefused as refusal:
        messages.error(request, str(refusal))


@contextmanager
def refusals_as_errors() -> Iterator[None]:
    try:
        yield
    except EditRefused as refusal:
        raise forms.ValidationError(str(refusal)) from None


def warn_of_short_supply(request: HttpRequest) -> None:
    """Warn of answers that are running out. Call this only if a page is about to be rendered."""
    for warning in supply.warnings():
        messages.warning(request, warning)


OVERTAKEN = "This was changed elsewhere after the page was loaded. Save again to replace it."


class ChangesModelForm(forms.ModelForm):
    """A form that saves only the fields that its user changed, so a stale page undoes nothing."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = bool(self.instance.pk)

    @property
    def changed_data(self) -> list[str]:
        """The fields that differ from what is stored now, so a form sent twice changes nothing."""
        return [name for name, value in self.cleaned_data.items() if value != self[name].initial]

    def full_clean(self) -> None:
        outdated = self._merge_concurrent_edits() if self.is_bound and self.instance.pk else set()
        super().full_clean()
        for name in outdated:
            if name in self.changed_data:
                self.add_error(name, OVERTAKEN)

    def _merge_concurrent_edits(self) -> set[str]:
        """Give untouched fields their stored values, and return the fields that conflict.

        A field conflicts if both this user and someone else changed it since the page was loaded.
        """
        data, outdated = self.data.copy(), set()  # type: ignore[attr-defined]
        for bound in self:
            seen = data.get(bound.html_initial_name)
            fill_in = data.__setitem__
            if isinstance(bound.field, forms.MultipleChoiceField):
                seen, fill_in = data.getlist(bound.html_initial_name) or None, data.setlist
            is_omitted = bound.field.widget.value_omitted_from_data(data, {}, bound.html_name)
            if is_omitted or (seen is not None and _is_same_text(seen, bound.data)):
                fill_in(bound.html_name, bound.initial)
            elif seen is not None and not _is_same_text(seen, bound.initial):
                outdated.add(bound.name)
            fill_in(bound.html_initial_name, bound.initial)
        self.data = data
        return outdated


def _is_same_text(one: object, other: object) -> bool:
    """Compare two values as text, ignoring the line endings that a browser changes."""
    return str(one).splitlines() == str(other).splitlines()
