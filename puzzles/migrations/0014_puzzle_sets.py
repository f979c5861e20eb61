import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0013_complete_change_parts")]

    operations = [
        migrations.CreateModel(
            name="PuzzleSet",
            fields=[
                (
                    "id",
                    models.CharField(
                        editable=False, max_length=16, primary_key=True, serialize=False
                    ),
                ),
                ("word_count", models.PositiveSmallIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField()),
                ("erased_at", models.DateTimeField(blank=True, null=True)),
                ("is_removed", models.BooleanField(default=False)),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("erased_at", None)),
                        fields=["expires_at"],
                        name="set_expiry",
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="puzzle",
            name="puzzle_set",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzles",
                to="puzzles.puzzleset",
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="form_id",
            field=models.CharField(blank=True, db_default="", default="", max_length=16),
        ),
    ]
