"""The calendar's pages. No message or history entry here holds a covered word."""

from datetime import date, timedelta

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.defaultfilters import pluralize
from django.urls import URLPattern, reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date

from game.admin.months import Month, describe_day
from game.admin.overview import Turnout, turnouts
from puzzles.admin.base import (
    READ,
    WRITE,
    PagesAdmin,
    refusals_as_messages,
    require,
    warn_of_short_supply,
)
from puzzles.editing import EditRefused, calendar
from puzzles.models import Daily, Language, Puzzle

VIEW = ["puzzles.view_daily"]
CHANGE = ["puzzles.change_daily"]


class SetForm(forms.Form):
    word = forms.CharField(
        label="New word",
        max_length=64,
        widget=forms.TextInput({"autocomplete": "off", "spellcheck": "false"}),
    )


class SwapForm(forms.Form):
    other = forms.DateField(label="Swap with", widget=forms.DateInput({"type": "date"}))


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Http404 from None
    if not 2000 <= day.year < 3000:
        raise Http404
    return day


def _month_link(language: Language, day: date) -> str:
    page = reverse("admin:puzzles_daily_changelist")
    return f"{page}?language={language.code}&month={day:%Y-%m}"


def _named(day: date) -> str:
    return format_date(day, "j F Y")


def _history() -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(Daily, for_concrete_model=False)
    return LogEntry.objects.filter(content_type=kind)


@admin.register(Daily)
class CalendarAdmin(PagesAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.month, "changelist", VIEW),
            self.route("<slug:code>/fill/", self.fill, "fill", CHANGE, WRITE),
            self.route("<slug:object_id>/change/", self.find_day, "change", VIEW),
            self.route("<slug:code>/<slug:iso_date>/", self.day, "day", VIEW, READ + WRITE),
        ]

    def month(self, request: HttpRequest) -> HttpResponse:
        languages = list(Language.objects.all())
        code = request.GET.get("language")
        language = next((each for each in languages if not code or each.code == code), None)
        if language is None:
            raise Http404
        today = timezone.localdate()
        month = Month(_date(f"{request.GET.get('month', f'{today:%Y-%m}')}-01"))
        is_revealed = "reveal" in request.GET
        warn_of_short_supply(request)
        return self.page(
            request,
            "admin/calendar/month.html",
            "Calendar",
            language=language,
            languages=languages,
            month=month,
            weeks=month.weeks(language, is_revealed=is_revealed),
            is_revealed=is_revealed,
            today=today,
        )

    def fill(self, request: HttpRequest, code: str) -> HttpResponse:
        """As far as the end of the month on view, and in any case a month from today."""
        language = get_object_or_404(Language, code=code)
        today = timezone.localdate()
        month = Month(_date(f"{request.POST.get('month', f'{today:%Y-%m}')}-01"))
        first, last = max(today, month.first), month.last
        if first == today:
            last = today + timedelta(days=calendar.FILL_DAYS)
        with refusals_as_messages(request):
            drawn = calendar.fill(language, first, last)
            result = f"Drew words for {drawn} day{pluralize(drawn)}, as far as {_named(last)}."
            if drawn:
                self.log_change(request, language, result)
            messages.success(request, result if drawn else "There was no empty day to fill.")
        return redirect(_month_link(language, month.first))

    def find_day(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """Where the admin's history links to."""
        daily = get_object_or_404(Daily.objects.exclude(date=None), pk=object_id)
        return redirect("admin:puzzles_daily_day", daily.language.code, daily.date)

    def day(self, request: HttpRequest, code: str, iso_date: str) -> HttpResponse:
        language, day = get_object_or_404(Language, code=code), _date(iso_date)
        action = request.POST.get("do")
        set_form = SetForm(request.POST if action == "set" else None)
        swap_form = SwapForm(request.POST if action == "swap" else None)
        if request.method == "POST":
            require(request, CHANGE)
            with refusals_as_messages(request):
                if set_form.is_valid():
                    self._set(request, language, day, set_form.cleaned_data["word"])
                elif swap_form.is_valid():
                    self._swap(request, language, day, swap_form.cleaned_data["other"])
                elif action == "redraw":
                    self._log(request, calendar.redraw(language, day), "Drew a new word.")
                    messages.success(request, f"Drew a new word for {_named(day)}.")
                elif action == "swap":
                    raise EditRefused("Choose a date to swap with, such as 2030-01-31.")
                else:
                    raise EditRefused("Type a word for this day.")
                return redirect(_month_link(language, day))
        puzzle = language.puzzles.filter(date=day).first()
        turnout = turnouts(language, day, day).get(day, Turnout())
        revealed = [day] if "reveal" in request.GET else []
        history = _history().filter(object_id=puzzle.pk)[:20] if puzzle else []
        return self.page(
            request,
            "admin/calendar/day.html",
            format_date(day, "l j F Y"),
            language=language,
            day=describe_day(language, day, puzzle, turnout, revealed),
            month_link=_month_link(language, day),
            set_form=set_form,
            swap_form=swap_form,
            history=history,
        )

    def _set(self, request: HttpRequest, language: Language, day: date, typed: str) -> None:
        editor = request.user.get_username()
        puzzle = calendar.set_word(language, day, typed, editor)
        self._log(request, puzzle, "Set the word.")
        messages.success(request, f"Set the word for {_named(day)}.")
        known, has_covered = calendar.repeats_for(puzzle, editor)
        if known or has_covered:
            days = " and ".join(map(_named, known)) or f"a day within {calendar.RECENT.days} days"
            messages.warning(request, f"That is a repeat: it is also the word for {days}.")

    def _swap(self, request: HttpRequest, language: Language, day: date, other: date) -> None:
        one, two = calendar.swap(language, day, other)
        self._log(request, one, f"Swapped words with {_named(other)}.")
        self._log(request, two, f"Swapped words with {_named(day)}.")
        messages.success(request, f"Swapped the words for {_named(day)} and {_named(other)}.")

    def _log(self, request: HttpRequest, puzzle: Puzzle, message: str) -> None:
        self.log_change(request, Daily(pk=puzzle.pk, date=puzzle.date), message)
