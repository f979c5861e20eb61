import json
import zlib
from typing import Any

from django.db import migrations

# A word's list, definition, is_shipped, is_edited, spelling and position.
BLANK_STATE = ["", "", False, False, "", None]
# An imported word, its definition, its spelling and its place in a series.
BLANK_ROW = ["", "", "", None]


def padded(values: list[Any], blank: list[Any]) -> list[Any]:
    return [*values, *blank[len(values) :]]


def complete_parts(apps: Any, schema_editor: Any) -> None:
    """Add the spelling and the position to the records that were stored without them."""
    parts = apps.get_model("puzzles", "ChangePart").objects.using(schema_editor.connection.alias)
    for key, action in list(parts.values_list("pk", "change__action")):
        part = parts.get(pk=key)
        rows = json.loads(zlib.decompress(part.packed))
        if part.is_applied:
            rows = [
                [text, padded(before, BLANK_STATE), padded(after, BLANK_STATE)]
                for text, before, after in rows
            ]
        elif action == "import":
            rows = [padded(row, BLANK_ROW) for row in rows]
        parts.filter(pk=key).update(packed=zlib.compress(json.dumps(rows).encode(), level=1))


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0012_kept_definitions_and_capitals")]

    operations = [migrations.RunPython(complete_parts, migrations.RunPython.noop)]
