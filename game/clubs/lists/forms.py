"""Forms through which a host brings words."""

from datetime import date, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from game.clubs.lists import preview
from game.clubs.lists.editing import MAX_CLUB_WORDS, MAX_LIST_WORDS, NewWord
from game.clubs.lists.openings import today_for
from game.clubs.lists.preview import Preview, Row, judge, rows_of
from game.common.explaining import explain
from game.common.forms import Form, FormIdField
from game.common.staleness import ChangesForm
from game.common.text import TextField, refuse_blocked_words
from game.common.wording import filled
from game.models import ClubList, ClubWord
from game.play import word_fields
from puzzles.models import Language
from puzzles.reading_form import ReadingForm
from puzzles.spelling import spell
from puzzles.wordfiles import Reading, UnreadableList, read_words
from puzzles.wordfiles.options import OPTIONS

MAX_BYTES = 1_000_000


@cache
def time_zones() -> list[tuple[str, str]]:
    regional = {name for name in available_timezones() if "/" in name}
    return [(name, name) for name in sorted(regional | {"UTC", settings.TIME_ZONE})]


class WordsForm(Form, ReadingForm):
    """Pasted or uploaded words: `new_words` once valid, with `remarks` on how they were read.

    Sent with `preview`, a list that needs a look is not valid until the host has confirmed it.
    """

    words = forms.CharField(
        label=_("Words"),
        required=False,
        strip=False,
        help_text=filled(
            _("One a line, up to %(most)d. For a hint, write: otter - it swims"),
            most=MAX_LIST_WORDS,
        ),
        widget=forms.Textarea(
            {"rows": 7, "dir": "auto", "spellcheck": "false", "autocapitalize": "none"}
        ),
    )
    file = forms.FileField(
        label=_("Or upload a list"), required=False, help_text=_("Text, CSV or xlsx, up to 1 MB.")
    )
    any_letters = word_fields.any_letters_field()

    language: Language
    needs_words = True
    # Shown in place of the fields above, if the page is shown again.
    preview: Preview | None = None
    awaits_host = False

    def is_valid(self) -> bool:
        return super().is_valid() and not self.awaits_host

    @property
    def shows_options(self) -> bool:
        if self.preview and not self.preview.rows:
            return True
        return any(self[name].value() for name in OPTIONS if not self[name].is_hidden)

    def clean(self) -> None:
        self.new_words: list[NewWord] = []
        self.remarks: list[str] = []
        typed, file = self.cleaned_data.get("words", ""), self.cleaned_data.get("file")
        source = file.read(MAX_BYTES + 1) if file else preview.kept_file(self.data)
        field = "file" if file else "words"
        if source and typed.strip():
            self.add_error(field, _("Paste the words or upload them, not both."))
        elif source or typed.strip():
            self._take(source or typed, field)
        elif (self.needs_words or preview.was_shown(self.data)) and not self.errors:
            self.add_error("words", _("Enter at least one word."))

    def _take(self, source: bytes | str, field: str) -> None:
        try:
            reading = read_words(
                source,
                self.language.alphabet,
                **{"code_page": self.language.code_page, **self.overrides},
                phrases=True,
                max_words=MAX_LIST_WORDS,
                max_bytes=MAX_BYTES,
                max_note_length=word_fields.HINT_LENGTH,
            )
        except UnreadableList as error:
            # After a preview the options are the likely cause, and the file is kept to try others.
            if preview.was_shown(self.data):
                self.preview, field = Preview(Reading(), source, self.data), "words"
            self.add_error(field, explain(error))
        else:
            if preview.is_wanted(self.data):
                self._take_previewed(Preview(reading, source, self.data))
            else:
                self._take_at_once(reading, field)

    def _take_at_once(self, reading: Reading, field: str) -> None:
        self._judge(rows := rows_of(reading))
        for row in rows:
            for fault in row.named_faults():
                self.add_error(field, fault)
        remarks = [explain(doubt.sentence) for doubt in reading.doubts] + preview.remarks_on(
            reading
        )
        if not rows:
            self.add_error(field, " ".join([str(_("No words were found.")), *remarks]))
        if not reading.is_clean:
            self.remarks = remarks

    def _take_previewed(self, table: Preview) -> None:
        self._judge(table.rows)
        if not table.rows:
            self.add_error("words", _("No words were found."))
        elif table.is_confirmed:
            self.remarks = table.outcome
            if table.objection:
                self.add_error("words", table.objection)
        elif table.faulty or not table.reading.is_clean or preview.was_shown(self.data):
            self.awaits_host = True
        elif not table.kept_file:
            return  # If another field is wrong, a clean paste is best shown as it was typed.
        self.preview = table

    def _judge(self, rows: list[Row]) -> None:
        judge(rows, self.language, any_letters=self.cleaned_data["any_letters"])
        self.new_words = [word for row in rows if (word := row.word)]


def _follow_list(any_letters: forms.Field, club_list: ClubList) -> None:
    """A list can begin to allow any letters, but cannot stop: it may hold names by then."""
    any_letters.initial = any_letters.disabled = club_list.any_letters
    any_letters.help_text = f"{any_letters.help_text} {_('This goes for the whole list.')}"


class MoreWordsForm(WordsForm):
    def __init__(self, data: Any, files: Any, club_list: ClubList) -> None:
        super().__init__(data, files)
        self.language = club_list.club.language
        _follow_list(self.fields["any_letters"], club_list)


def check_start_date(form: Form, time_zone: str) -> None:
    starts_on: date | None = form.cleaned_data.get("starts_on")
    today = today_for(time_zone)
    if starts_on and not today <= starts_on <= today + timedelta(days=300):
        form.add_error("starts_on", _("Choose a day from today to 300 days ahead."))


class ListForm(WordsForm):
    form_id = FormIdField()
    list_name = TextField(_("Name of this list (optional)"), 60, help_text=_("Such as Week 3."))
    max_guesses = word_fields.guesses_field()
    starts_on = forms.DateField(
        label=_("Start date"),
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        error_messages={"invalid": _("Write the date as year-month-day, such as 2027-03-15.")},
    )
    time_zone = forms.ChoiceField(
        label=_("Your time zone"),
        choices=time_zones,
        required=False,
        initial=lambda: settings.TIME_ZONE,
        error_messages={"invalid_choice": _("Choose a time zone from the list.")},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-time-zone"] = True

    def clean_time_zone(self) -> str:
        return self.cleaned_data["time_zone"] or settings.TIME_ZONE

    def clean(self) -> None:
        super().clean()
        refuse_blocked_words(self, self.language, "list_name")
        check_start_date(self, self.cleaned_data.get("time_zone", settings.TIME_ZONE))

    @property
    def list_fields(self) -> dict[str, Any]:
        names = ("form_id", "any_letters", "max_guesses", "starts_on", "time_zone")
        return {"name": self.cleaned_data["list_name"], **{n: self.cleaned_data[n] for n in names}}


class WordForm(ChangesForm):
    any_letters = word_fields.any_letters_field()
    answer = word_fields.answer_field(_("Word"))
    hint = word_fields.hint_field(
        _("Shown on request during the game, and to everyone after it. Up to %(most)d characters.")
    )

    def __init__(self, data: Any, word: ClubWord) -> None:
        super().__init__(data, initial={"answer": word.puzzle.written, "hint": word.puzzle.hint})
        self.word, self.language = word, word.list.club.language
        _follow_list(self.fields["any_letters"], word.list)

    def clean_answer(self) -> str:
        typed = self.cleaned_data["answer"]
        answer = word_fields.checked_answer(self.language, typed, self.cleaned_data["any_letters"])
        others = self.word.list.words.exclude(pk=self.word.pk)
        if others.filter(puzzle__answer=answer.letters).exists():
            raise forms.ValidationError(_("This list already has that word."))
        return answer.written

    def clean(self) -> None:
        written = self.cleaned_data.get("answer")
        answer = spell(self.language.alphabet, written) if written else None
        word_fields.check_texts(self, self.language, answer)


class MoveForm(Form):
    position = forms.IntegerField(
        label=_("Move it to place"), min_value=0, max_value=MAX_CLUB_WORDS, widget=forms.TextInput
    )
