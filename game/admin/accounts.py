"""Django's own Users and Groups, with lists that check their input as the others do."""

from django.contrib import admin, messages
from django.contrib.auth import admin as stock
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest

from puzzles.admin.base import CheckedListAdmin

MAX_SEARCH = 150
SWITCHES = ("is_staff", "is_superuser", "is_active")
USER_FILTERS = {"groups__id__exact", "groups__isnull", *(f"{name}__exact" for name in SWITCHES)}

admin.site.unregister([User, Group])


class AccountList(CheckedListAdmin):
    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if len(search_term) > MAX_SEARCH:
            messages.error(request, f"A search can have at most {MAX_SEARCH} characters.")
            return queryset.none(), False
        return super().get_search_results(request, queryset, search_term)


@admin.register(User)
class UserAdmin(AccountList, stock.UserAdmin):
    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in USER_FILTERS


@admin.register(Group)
class GroupAdmin(AccountList, stock.GroupAdmin):
    pass
