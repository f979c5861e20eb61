"""Store null where a race's word had a date in the year 9000, which stood for "never"."""

from datetime import UTC, datetime
from typing import Any

from django.db import migrations

NEVER = datetime(9000, 1, 1, tzinfo=UTC)


def race_words(apps: Any) -> Any:
    return apps.get_model("game.ClubWord").objects.filter(list__is_live=True)


def store_null(apps: Any, schema_editor: Any) -> None:
    # An unopened word is known by its empty `closes_at`. Its `opens_at` can be a real time, if
    # the word was taken down before its list became a race.
    race_words(apps).filter(closes_at=None).update(opens_at=None)
    race_words(apps).filter(closes_at=NEVER).update(closes_at=None)


def store_never(apps: Any, schema_editor: Any) -> None:
    race_words(apps).filter(opens_at__isnull=False, closes_at=None).update(closes_at=NEVER)
    race_words(apps).filter(opens_at=None).update(opens_at=NEVER)


class Migration(migrations.Migration):
    dependencies = [("game", "0022_optional_opening_time")]

    operations = [migrations.RunPython(store_null, store_never)]
