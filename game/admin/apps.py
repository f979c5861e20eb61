from importlib import import_module

from django.contrib.admin import apps
from django.db.models.signals import post_migrate


class AdminConfig(apps.AdminConfig):
    default_site = "game.admin.site.Site"

    def ready(self) -> None:
        super().ready()
        # Not from this package's __init__, which is imported before there are any models.
        import_module("game.admin.accounts")
        import_module("game.admin.calendar")
        import_module("game.admin.branding")
        import_module("game.admin.moderation")
        import_module("game.admin.options")
        post_migrate.connect(import_module("game.admin.accounts").equip_editors, sender=self)
