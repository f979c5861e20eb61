from typing import Any

from django.db import migrations

BATCH_SIZE = 500


def complete_reviews(apps: Any, schema_editor: Any) -> None:
    """Give the reviews that were stored before `guesses_added` existed an empty one."""
    reviews = apps.get_model("game", "Review").objects.using(schema_editor.connection.alias)
    keys = list(reviews.exclude(analysis__has_key="guesses_added").values_list("pk", flat=True))
    for start in range(0, len(keys), BATCH_SIZE):
        batch = list(reviews.filter(pk__in=keys[start : start + BATCH_SIZE]))
        for review in batch:
            review.analysis["guesses_added"] = []
        reviews.bulk_update(batch, ["analysis"])


class Migration(migrations.Migration):
    dependencies = [("game", "0014_results_by_index")]

    operations = [migrations.RunPython(complete_reviews, migrations.RunPython.noop)]
