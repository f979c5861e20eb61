from django.db import migrations, models
from django.db.models.functions import Coalesce


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0016_remove_set_link"),
        # Going back, the series must be undone before the sets, which read puzzles.
        ("game", "0020_ownership_of_sets"),
    ]

    operations = [
        # Until now this was a proxy of Language, with no table.
        migrations.DeleteModel(name="Series"),
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=12, unique=True)),
                ("name", models.CharField(max_length=40)),
                ("is_enabled", models.BooleanField(default=False, verbose_name="switched on")),
                ("is_default", models.BooleanField(default=False, verbose_name="default")),
                (
                    "withholds_words",
                    models.BooleanField(
                        db_default=False,
                        default=False,
                        help_text="Otherwise its feed and today.json give each word once it "
                        "can no longer count.",
                        verbose_name="keep past words out of the feed",
                    ),
                ),
                ("first_day", models.DateField(editable=False, null=True)),
                (
                    "is_in_order",
                    models.BooleanField(default=False, verbose_name="in the list’s order"),
                ),
                ("days_off", models.JSONField(default=list, editable=False)),
                ("days_off_changes", models.JSONField(default=dict, editable=False)),
                ("language", models.ForeignKey(on_delete=models.PROTECT, to="puzzles.language")),
            ],
            options={
                "verbose_name_plural": "series",
                "ordering": ["-is_default", "name"],
                "abstract": False,
                "default_permissions": [],
            },
        ),
        migrations.AddConstraint(
            model_name="series",
            constraint=models.UniqueConstraint(
                condition=models.Q(is_default=True),
                fields=["is_default"],
                name="one_default_series",
            ),
        ),
        migrations.AddField(
            model_name="wordchange",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="+",
                to="puzzles.series",
            ),
        ),
        migrations.AddField(
            model_name="changepart",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="+",
                to="puzzles.series",
            ),
        ),
        migrations.AddField(
            model_name="replaceddaily",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="+",
                to="puzzles.series",
            ),
        ),
        migrations.AddField(
            model_name="redrawnday",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="+",
                to="puzzles.series",
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="series",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=models.PROTECT,
                related_name="puzzles",
                to="puzzles.series",
            ),
        ),
        migrations.RemoveConstraint(model_name="puzzle", name="one_daily_a_day"),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(
                "language", "date", Coalesce("series", 0), name="one_daily_a_day"
            ),
        ),
        migrations.AlterField(
            model_name="deletedword",
            name="language",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="deleted_words",
                to="puzzles.language",
            ),
        ),
        migrations.AddField(
            model_name="deletedword",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="deleted_words",
                to="puzzles.series",
            ),
        ),
        migrations.AlterField(
            model_name="word",
            name="language",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="words",
                to="puzzles.language",
            ),
        ),
        migrations.AddField(
            model_name="word",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=models.CASCADE,
                related_name="words",
                to="puzzles.series",
            ),
        ),
        migrations.AddConstraint(
            model_name="deletedword",
            constraint=models.UniqueConstraint(
                fields=["series", "text"], name="deleted_series_word_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.UniqueConstraint(
                condition=models.Q(series__isnull=False),
                fields=["series", "text"],
                name="series_word_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="word",
            constraint=models.CheckConstraint(
                condition=models.Q(language__isnull=False, series=None)
                | models.Q(language=None, series__isnull=False),
                name="word_has_one_edition",
            ),
        ),
    ]
