"""Users and groups in the admin, and the rights of the Editors group."""

from typing import Any

from django import forms
from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib import admin
from django.contrib.auth import admin as stock
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, User
from django.http import HttpRequest

from puzzles.admin.base import CheckedListAdmin

SWITCHES = ("is_staff", "is_superuser", "is_active")
USER_FILTERS = {"groups__id__exact", "groups__isnull", *(f"{name}__exact" for name in SWITCHES)}

admin.site.unregister([User, Group])


class NewPasswordForm(AdminPasswordChangeForm):
    """Storing the same password again would sign its user out everywhere, for nothing."""

    def clean(self) -> Any:
        cleaned = super().clean()
        password = self.cleaned_data.get("password2")
        is_wanted = password and self.cleaned_data["set_usable_password"]
        if is_wanted and self.user.check_password(password):
            raise forms.ValidationError("That is already the password, so nothing was changed.")
        return cleaned


@admin.register(User)
class UserAdmin(CheckedListAdmin, stock.UserAdmin):
    change_password_form = NewPasswordForm

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in USER_FILTERS


@admin.register(Group)
class GroupAdmin(CheckedListAdmin, stock.GroupAdmin):
    pass


GROUP = "Editors"
RIGHTS = {
    "puzzles": [
        *("view_word", "add_word", "change_word", "delete_word"),
        *("view_language", "add_language", "change_language", "delete_language"),
        *("view_daily", "change_daily"),
        *("view_missedword", "change_missedword"),
    ],
    "game": ["view_report", "change_report"],
}


def equip_editors(using: str, apps: Apps = installed, **kwargs: Any) -> None:
    """Runs after every `migrate`, so that a release can add rights."""
    try:
        groups, permissions = apps.get_model("auth.Group"), apps.get_model("auth.Permission")
    except LookupError:  # Only some apps were migrated.
        return
    group, _ = groups.objects.using(using).get_or_create(name=GROUP)
    for label, names in RIGHTS.items():
        create_permissions(installed.get_app_config(label), verbosity=0, using=using, apps=apps)
        rights = permissions.objects.filter(content_type__app_label=label, codename__in=names)
        group.permissions.add(*rights.using(using))
