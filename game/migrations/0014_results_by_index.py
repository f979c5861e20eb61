from importlib import import_module

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# SQLite drops a table's triggers whenever a migration rebuilds it, so they may be gone already.
DROP_TRIGGERS = {
    "sqlite": [
        "DROP TRIGGER IF EXISTS results_added",
        "DROP TRIGGER IF EXISTS results_deleted",
        "DROP TRIGGER IF EXISTS results_changed",
    ],
    "postgresql": ["DROP FUNCTION count_results, count_result CASCADE"],
}


def drop_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for statement in DROP_TRIGGERS[editor.connection.vendor]:
        editor.execute(statement)


def restore_triggers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    original = import_module("game.migrations.0009_openings_and_results")
    original.add_triggers(apps, editor)
    editor.execute(original.COUNT_SO_FAR)


class Migration(migrations.Migration):
    dependencies = [("game", "0013_nicknames_and_codes")]

    operations = [
        migrations.RunPython(drop_triggers, restore_triggers),
        migrations.DeleteModel(name="ResultCount"),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(
                condition=models.Q(("outcome", "playing"), _negated=True),
                fields=["puzzle", "outcome", "guess_count"],
                name="finished_plays",
            ),
        ),
    ]
