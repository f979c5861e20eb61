"""Naming a series, and choosing how and when it runs. Its words are on the usual lists."""

from datetime import date
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.dates import WEEKDAYS

from puzzles.admin import redraws
from puzzles.admin.base import CheckedListAdmin, refusals_as_errors
from puzzles.admin.changes import IMPORT
from puzzles.admin.dailies import DailyAdmin, DailyForm
from puzzles.editing import calendar_effects, series, working_language
from puzzles.editing.supply import Supply
from puzzles.models import Language, Series
from puzzles.schedule import dailies


def _weekdays_of(language: Language) -> list[int]:
    return [day for day in WEEKDAYS if day not in language.timetable.weekdays_off()]


class SeriesForm(DailyForm):
    weekdays = forms.MultipleChoiceField(
        label="Runs on",
        choices=WEEKDAYS,
        widget=forms.CheckboxSelectMultiple({"class": "weekdays"}),
        help_text="A day off has no puzzle and no number, and breaks no streak.",
        error_messages={"required": "Tick at least one day."},
    )

    class Meta:
        model = Series
        fields = ["name", "code", "borrows", "is_in_order", "withholds_words", "is_enabled"]
        help_texts = {
            "name": f"What players see, such as Birds. Up to {series.MAX_NAME} characters.",
            "code": f"For its address: birds gives /daily/birds/. Up to {series.MAX_CODE} "
            "letters, digits and hyphens.",
            "borrows": "It lends its alphabet, keyboard, guesses and blocked words.",
            "is_in_order": "Otherwise answers are drawn at random, each once before any repeats.",
            "is_enabled": "Players can choose it.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["weekdays"] = list(map(str, _weekdays_of(self.instance)))

    def clean_name(self) -> str:
        with refusals_as_errors():
            return series.read_name(self.cleaned_data["name"])

    def clean_code(self) -> str:
        with refusals_as_errors():
            return series.read_code(self.cleaned_data["code"], self.instance.code)


@admin.register(Series)
class SeriesAdmin(DailyAdmin, CheckedListAdmin):
    form = SeriesForm
    change_form_template = "admin/series/form.html"
    change_list_template = "admin/series/list.html"
    list_display = ["name", "code", "borrows", "answers", "comes_round", "is_enabled", "is_default"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Language]:
        return Series.objects.exclude(borrows=None).select_related("borrows")

    def answers(self, language: Language) -> str:
        return f"{Supply.of(language).answers:,}"

    @admin.display(description="comes round again", empty_value="–")
    def comes_round(self, language: Language) -> date | None:
        supply = Supply.of(language)
        return supply.comes_round_on if supply.answers else None

    @admin.display(description="runs on")
    def weekdays(self, language: Language) -> str:
        return ", ".join(str(WEEKDAYS[day]) for day in _weekdays_of(language))

    def get_fields(self, request: HttpRequest, obj: Language | None = None) -> Any:
        fields = ["name", "code", "borrows", "weekdays", "is_in_order", "withholds_words"]
        if obj is None or obj.first_day is None:  # Its first answers will switch it on.
            return fields
        default = "make_default" if self.has_change_permission(request) else "is_default"
        return [*fields, "is_enabled", default]

    def get_readonly_fields(self, request: HttpRequest, obj: Language | None = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), "borrows"] if obj else []

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name != "borrows":
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        languages, usual = Language.objects.without_series(), working_language.current(request)
        return db_field.formfield(
            queryset=languages, required=True, initial=usual and usual.tag, **kwargs
        )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        # As it is stored: a form that was refused has written its values to the original.
        if stored := context["original"] and Language.objects.get(pk=context["original"].pk):
            context["supply"] = Supply.of(stored)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Language, form: Any, change: bool) -> None:
        days_off = set(WEEKDAYS) - set(map(int, form.cleaned_data["weekdays"]))
        if not change:
            series.choose_days_off(obj, days_off)
        elif "weekdays" in form.changed_data:
            self._change_days_off(request, obj, days_off)
        super().save_model(request, obj, form, change)

    def _change_days_off(self, request: HttpRequest, obj: Language, days_off: set[int]) -> None:
        with dailies.locked_schedule(obj):
            since = series.choose_days_off(obj, days_off)
            dropped = series.dailies_on_days_off(obj)
            redraws.confirm(request, list(dropped.exclude(set_by="")))
            dropped.delete()
        if since:
            day = calendar_effects.named(since)
            messages.info(request, f"The new weekdays hold from {day}. Earlier days have opened.")

    def response_add(self, request: HttpRequest, obj: Language, *args: Any, **kwargs: Any) -> Any:
        if "_save" not in request.POST or not request.user.has_perms(IMPORT):
            return super().response_add(request, obj, *args, **kwargs)
        messages.success(request, f"Started {obj}. Import its answers, and it is switched on.")
        query = {"list": "answers", "language": obj.code}
        return redirect(reverse("admin:puzzles_wordchange_add", query=query))
