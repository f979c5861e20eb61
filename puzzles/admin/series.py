"""The admin for a series' name and schedule. Its words are edited on the word list pages."""

from datetime import date
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.dates import WEEKDAYS

from puzzles.admin import redraws
from puzzles.admin.base import KEY, CheckedListAdmin, refusals_as_errors
from puzzles.admin.changes import IMPORT
from puzzles.admin.editions import EditionAdmin, EditionForm
from puzzles.editing import calendar_effects, series, working_edition
from puzzles.editing.supply import Supply
from puzzles.models import Language, Series
from puzzles.schedule import dailies


def _weekdays_of(obj: Series) -> list[int]:
    return [day for day in WEEKDAYS if day not in obj.timetable.latest_days_off]


class SeriesForm(EditionForm):
    language = forms.ModelChoiceField(
        Language.objects.all(),
        to_field_name="code",
        help_text="It lends its alphabet, keyboard, guesses and blocked words.",
    )
    weekdays = forms.MultipleChoiceField(
        label="Runs on",
        choices=WEEKDAYS,
        widget=forms.CheckboxSelectMultiple({"class": "weekdays"}),
        help_text="A day off has no puzzle and no number, and breaks no streak.",
        error_messages={"required": "Tick at least one day."},
    )

    class Meta:
        model = Series
        fields = ["name", "code", "language", "is_in_order", "withholds_words", "is_enabled"]
        help_texts = {
            "name": f"What players see, such as Birds. Up to {series.MAX_NAME} characters.",
            "code": f"For its address: birds gives /daily/birds/. Up to {series.MAX_CODE} "
            "letters, digits and hyphens.",
            "language": "It lends its alphabet, keyboard, guesses and blocked words.",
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
class SeriesAdmin(EditionAdmin, CheckedListAdmin):
    form = SeriesForm
    change_form_template = "admin/series/form.html"
    change_list_template = "admin/series/list.html"
    list_display = [
        "name",
        "code",
        "language",
        "answers",
        "comes_round",
        "is_enabled",
        "is_default",
    ]

    def answers(self, obj: Series) -> str:
        return f"{Supply.of(obj).answers:,}"

    @admin.display(description="comes round again", empty_value="–")
    def comes_round(self, obj: Series) -> date | None:
        supply = Supply.of(obj)
        return supply.comes_round_on if supply.answers else None

    @admin.display(description="runs on")
    def weekdays(self, obj: Series) -> str:
        return ", ".join(str(WEEKDAYS[day]) for day in _weekdays_of(obj))

    def get_fields(self, request: HttpRequest, obj: Series | None = None) -> Any:
        fields = ["name", "code", "language", "weekdays", "is_in_order", "withholds_words"]
        # A new series is switched on automatically when it gets its first answers.
        if obj is None or obj.first_day is None:
            return fields
        default = "make_default" if self.has_change_permission(request) else "is_default"
        return [*fields, "is_enabled", default]

    def get_readonly_fields(self, request: HttpRequest, obj: Series | None = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), "language"] if obj else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        edition = working_edition.current(request)
        return {"language": edition and edition.language.code}

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        stored = Series.objects.filter(pk=object_id).first() if KEY.fullmatch(object_id) else None
        context = {"supply": stored and Supply.of(stored)}
        return super().change_view(request, object_id, extra_context=context)

    def save_model(self, request: HttpRequest, obj: Series, form: Any, change: bool) -> None:
        days_off = set(WEEKDAYS) - set(map(int, form.cleaned_data["weekdays"]))
        if not change:
            series.choose_days_off(obj, days_off)
        elif "weekdays" in form.changed_data:
            self._change_days_off(request, obj, days_off)
        super().save_model(request, obj, form, change)

    def _change_days_off(self, request: HttpRequest, obj: Series, days_off: set[int]) -> None:
        with dailies.locked_schedule(obj):
            since = series.choose_days_off(obj, days_off)
            dropped = series.dailies_on_days_off(obj)
            redraws.confirm(request, list(dropped.exclude(set_by="")))
            dropped.delete()
        if since:
            day = calendar_effects.long_date(since)
            messages.info(request, f"The new weekdays hold from {day}. Earlier days have opened.")

    def response_add(self, request: HttpRequest, obj: Series, *args: Any, **kwargs: Any) -> Any:
        if "_save" not in request.POST or not request.user.has_perms(IMPORT):
            return super().response_add(request, obj, *args, **kwargs)
        messages.success(request, f"Started {obj}. Import its answers, and it is switched on.")
        query = {"list": "answers", "language": obj.code}
        return redirect(reverse("admin:puzzles_wordchange_add", query=query))
