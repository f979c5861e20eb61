"""The Editors group: all of the content, and nothing about users."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions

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
