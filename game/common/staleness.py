"""A form says what it was looking at, so that a stale or repeated POST changes nothing unseen.

A POST that does not say, such as a program's, is taken at its word.
"""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.common.forms import Form
from game.common.refusals import Conflict, WayOn
from game.common.wording import isolated
from game.models import Member


class Stale(Conflict):
    title = gettext_lazy("That page was out of date")

    def __init__(self, back: str) -> None:
        super().__init__(
            _("Something changed after it was loaded, or it was sent twice, so this did nothing."),
            WayOn(_("See how things stand"), back),
        )


def stamp(*shown: object) -> str:
    """For a form's `seen` field. It is keyed, since what was shown may be an answer."""
    return salted_hmac("seen", repr(shown), algorithm="sha256").hexdigest()[:16]


def check_seen(request: HttpRequest, current: str, back: str = "") -> None:
    if request.POST.get("seen", current) != current:
        raise Stale(back or request.path)


def check_same_member(request: HttpRequest, member: Member | None) -> None:
    """On a shared tablet, a page left open may be the previous pupil's."""
    if member and request.POST.get("member", str(member.pk)) != str(member.pk):
        raise Conflict(
            _("This browser is playing as %(name)s now.") % {"name": isolated(member.nickname)}
        )


class ChangesForm(Form):
    """Edits something that is stored, and saves only the fields that its sender changed."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changes(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        """Refuses, once, to overwrite a value that is newer than the page."""
        changes, newer = {}, {}
        for name, value in stored.items():
            bound, wanted = self[name], self.cleaned_data[name]
            if bound.html_initial_name in self.data:
                if name not in self.changed_data:
                    continue
                seen = bound.field.to_python(self.data[bound.html_initial_name])
                if value not in (seen, wanted):
                    newer[bound.html_initial_name] = str(value)
            changes[name] = wanted
        if newer:
            self.data = {**{name: self.data[name] for name in self.data}, **newer}
            raise Conflict(
                _("This was changed elsewhere after the page was loaded. Save again to replace it.")
            )
        return changes
