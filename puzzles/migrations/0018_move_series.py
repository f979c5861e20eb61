"""Move each series out of the table of languages, with everything that refers to it."""

from datetime import date
from typing import Any

from django.db import migrations

COPIED = ["code", "name", "is_enabled", "is_default", "withholds_words", "first_day", "is_in_order"]
# A series' rows of these models have no language.
WORD_MODELS = ["puzzles.Word", "puzzles.DeletedWord"]
# A series' rows of these models have its language too.
OTHER_MODELS = [
    "puzzles.Puzzle",
    "puzzles.WordChange",
    "puzzles.ChangePart",
    "puzzles.ReplacedDaily",
    "puzzles.RedrawnDay",
    "game.Club",
    "game.BroughtRecord",
]
# The key under which a language's row kept the days off that its series began with.
FROM_THE_START = date.min.isoformat()


def move_series_out(apps: Any, schema_editor: Any) -> None:
    Language, Series = apps.get_model("puzzles.Language"), apps.get_model("puzzles.Series")
    for old in Language.objects.exclude(borrows=None):
        changes = dict(old.days_off)
        # It keeps its ID, which the admin's links and history hold.
        series = Series.objects.create(
            pk=old.pk,
            language=old.borrows,
            days_off=changes.pop(FROM_THE_START, []),
            days_off_changes=changes,
            **{name: getattr(old, name) for name in COPIED},
        )
        for model in map(apps.get_model, WORD_MODELS):
            model.objects.filter(language=old).update(language=None, series=series)
        for model in map(apps.get_model, OTHER_MODELS):
            model.objects.filter(language=old).update(language=old.borrows, series=series)
        move_history(apps, series)
        old.delete()
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute(
            "SELECT setval(pg_get_serial_sequence('puzzles_series', 'id'), max(id)) "
            "FROM puzzles_series"
        )


def history(apps: Any, model_name: str) -> Any:
    entries = apps.get_model("admin.LogEntry").objects
    return entries.filter(content_type__app_label="puzzles", content_type__model=model_name)


def move_history(apps: Any, series: Any) -> None:
    """Refile the calendar's entries, which it logged as changes to a language."""
    entries = history(apps, "language").filter(object_id=str(series.pk))
    if entries.exists():
        content_types = apps.get_model("contenttypes.ContentType").objects
        series_type, _ = content_types.get_or_create(app_label="puzzles", model="series")
        entries.update(content_type=series_type)


def move_series_back(apps: Any, schema_editor: Any) -> None:
    Language, Series = apps.get_model("puzzles.Language"), apps.get_model("puzzles.Series")
    entries = list(history(apps, "series"))
    new_ids = {}
    for series in Series.objects.all():
        # It gets a new ID, since a language may have the same one by now.
        language = Language.objects.create(
            borrows=series.language,
            days_off={FROM_THE_START: series.days_off, **series.days_off_changes},
            **{name: getattr(series, name) for name in COPIED},
        )
        new_ids[str(series.pk)] = str(language.pk)
        for model in map(apps.get_model, [*WORD_MODELS, *OTHER_MODELS]):
            model.objects.filter(series=series).update(language=language, series=None)
        series.delete()
    for entry in entries:
        entry.object_id = new_ids.get(entry.object_id, entry.object_id)
        entry.save()


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("game", "0021_series_of_clubs_and_records"),
        ("puzzles", "0017_series_table"),
    ]

    operations = [migrations.RunPython(move_series_out, move_series_back)]
