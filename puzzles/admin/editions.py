"""The base admin and form for editions, which are languages and series."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from puzzles.admin import redraws
from puzzles.admin.base import ChangesModelForm
from puzzles.models import Edition, Language, Series, WordChange
from puzzles.schedule import dailies


class EditionForm(ChangesModelForm):
    # The model's own field cannot be used, since its constraint would refuse a second default.
    make_default = forms.BooleanField(
        label="Default",
        required=False,
        help_text="Its daily is the site’s front page. It takes over from the present default.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["make_default"] = self.instance.is_default

    def clean_make_default(self) -> bool:
        is_default = self.cleaned_data["make_default"]
        if self.instance.is_default and not is_default:
            raise forms.ValidationError(
                "To change the default, tick this on another language or series."
            )
        if is_default and not self.cleaned_data.get("is_enabled"):
            kind = self.instance._meta.verbose_name
            raise forms.ValidationError(f"The default {kind} has to be switched on.")
        return is_default


class EditionAdmin(admin.ModelAdmin):
    """The base of the admin for languages and for series. Both need the language permissions."""

    actions = None

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("puzzles.view_language") or self.has_change_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("puzzles.add_language")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("puzzles.change_language")

    def has_delete_permission(self, request: HttpRequest, obj: Edition | None = None) -> bool:
        """Allow deleting only an edition that was never used. Any other can be switched off."""
        in_use = obj is not None and (obj.is_default or obj.is_in_use or obj.words.exists())
        return not in_use and request.user.has_perm("puzzles.delete_language")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Let an edition's imports go with it, though nobody may delete an import by itself."""
        deleted, counts, lacking_permissions, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, lacking_permissions - {WordChange._meta.verbose_name}, protected

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["code"] if obj and obj.is_in_use else []

    @redraws.confirms_redraws
    def change_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().change_view(request, *args, **kwargs)
        # A new daily length can redraw many dailies, so they are redrawn after the form's
        # transaction has ended.
        if request.method == "POST":
            for language in Language.objects.all():
                dailies.replace_withdrawn_answers(language)
        return response

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if form.cleaned_data["make_default"]:
            for model in (Language, Series):
                model.objects.filter(is_default=True).update(is_default=False)
            obj.is_default = True
        obj.save()
