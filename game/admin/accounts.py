"""Django's own Users and Groups, with lists that check their input as the others do."""

from django.contrib import admin
from django.contrib.auth import admin as stock
from django.contrib.auth.models import Group, User
from django.http import HttpRequest

from puzzles.admin.base import CheckedListAdmin

SWITCHES = ("is_staff", "is_superuser", "is_active")
USER_FILTERS = {"groups__id__exact", "groups__isnull", *(f"{name}__exact" for name in SWITCHES)}

admin.site.unregister([User, Group])


@admin.register(User)
class UserAdmin(CheckedListAdmin, stock.UserAdmin):
    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in USER_FILTERS


@admin.register(Group)
class GroupAdmin(CheckedListAdmin, stock.GroupAdmin):
    pass
