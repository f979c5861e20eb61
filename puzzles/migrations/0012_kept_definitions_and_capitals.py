from typing import Any

from django.db import migrations, models


def reload_german(apps: Any, schema_editor: Any) -> None:
    """Make the next start load German's lists again, since their capitals are now kept."""
    shipped = apps.get_model("puzzles", "Language").objects.using(schema_editor.connection.alias)
    loaded = shipped.filter(code="de").exclude(shipped_version__in=["", "loading"])
    loaded.update(shipped_version="outdated")


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0011_feed_switch")]

    operations = [
        migrations.AddField(
            model_name="puzzle",
            name="definition",
            field=models.CharField(blank=True, db_default="", default="", max_length=300),
        ),
        migrations.RunPython(reload_german, migrations.RunPython.noop),
    ]
