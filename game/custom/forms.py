"""Forms for making a custom puzzle, and for changing its set."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from game.common.forms import Form, FormIdField, LanguageChoiceForm, number_choice
from game.common.staleness import ChangesForm
from game.common.text import TextField
from game.common.wording import Text, filled
from game.custom.sets import MAX_WORDS
from game.play import word_fields
from puzzles.models import Language, Puzzle
from puzzles.spelling import Spelled

LIFETIMES = [(n, filled(ngettext_lazy("%(n)d day", "%(n)d days", n), n=n)) for n in (1, 7, 30, 365)]


def message_field() -> forms.CharField:
    help_text = _("Shown when their game is over. No place for secrets. Up to 280 characters.")
    widget = forms.Textarea({"rows": 2})
    return TextField(_("Message (optional)"), 280, help_text=help_text, widget=widget)


def days_field(label: Text) -> forms.TypedChoiceField:
    return number_choice(label, LIFETIMES, 30, _("Choose 1, 7, 30 or 365 days."))


class CreateForm(LanguageChoiceForm):
    form_id = FormIdField()
    any_letters = word_fields.any_letters_field()
    answer = word_fields.answer_field(_("Your word"))
    hint = word_fields.hint_field()
    message = message_field()
    creator_name = TextField(_("Your name (optional)"), 30, help_text=_("Up to 30 characters."))
    max_guesses = word_fields.guesses_field()
    # Translators: Followed by a choice of durations.
    days = days_field(_("Link lasts"))

    def clean_answer(self) -> Spelled:
        data = self.cleaned_data
        return word_fields.checked_answer(self.language, data["answer"], data["any_letters"])

    def clean(self) -> None:
        word_fields.check_texts(self, self.language, self.cleaned_data.get("answer"))


class AddForm(CreateForm):
    """The form for adding a word to a set. Its defaults come from the set's last word."""

    days = None  # type: ignore[assignment]

    def __init__(self, data: QueryDict | None, before: Puzzle, languages: list[Language]) -> None:
        defaults = {"creator_name": before.creator_name, "max_guesses": before.max_guesses}
        languages = sorted(languages, key=lambda language: language != before.language)
        sent = None if data is None else defaults | data.dict()
        super().__init__(sent, languages=languages, initial=defaults)


class MoveForm(Form):
    position = forms.IntegerField(min_value=1, max_value=MAX_WORDS)


class EditForm(ChangesForm):
    hint = word_fields.hint_field()
    message = message_field()

    def __init__(self, data: Any, puzzle: Puzzle) -> None:
        super().__init__(data, initial={"hint": puzzle.hint, "message": puzzle.message})
        self.puzzle = puzzle

    def clean(self) -> None:
        word_fields.check_texts(self, self.puzzle.language, self.puzzle.spelled)


class ExtendForm(Form):
    # Translators: Followed by a choice of durations.
    days = days_field(_("Extend by"))
