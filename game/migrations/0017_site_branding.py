from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def rename_permissions(apps: Apps, old_model: str, new_model: str, verbose_name: str) -> None:
    """Keep what users and groups were granted. RenameModel renames only the content type."""
    permissions = apps.get_model("auth", "Permission").objects
    for action in ("view", "change"):
        permissions.filter(content_type__app_label="game", codename=f"{action}_{old_model}").update(
            codename=f"{action}_{new_model}", name=f"Can {action} {verbose_name}"
        )


def forwards(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    rename_permissions(apps, "sitelook", "sitebranding", "site’s branding")


def backwards(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    rename_permissions(apps, "sitebranding", "sitelook", "site’s look")


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("game", "0016_one_window_for_everyone"),
    ]

    operations = [
        migrations.RemoveConstraint("SiteLook", "one_look"),
        migrations.RenameModel("SiteLook", "SiteBranding"),
        migrations.AlterModelOptions(
            "SiteBranding",
            {
                "default_permissions": ["view", "change"],
                "verbose_name": "site’s branding",
                "verbose_name_plural": "site’s branding",
            },
        ),
        migrations.AddConstraint(
            "SiteBranding", models.CheckConstraint(condition=models.Q(id=1), name="one_branding")
        ),
        migrations.RunPython(forwards, backwards),
    ]
