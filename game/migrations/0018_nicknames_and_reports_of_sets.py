import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0017_site_branding"), ("puzzles", "0016_remove_set_link")]

    operations = [
        migrations.CreateModel(
            name="Nickname",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=30)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="game.player",
                    ),
                ),
                (
                    "puzzle_set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="nicknames",
                        to="puzzles.puzzleset",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "puzzle_set"), name="one_nickname_each"
                    )
                ],
            },
        ),
        migrations.RemoveConstraint(model_name="report", name="one_thing_reported"),
        migrations.AddField(
            model_name="report",
            name="puzzle_set",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reports",
                to="puzzles.puzzleset",
            ),
        ),
    ]
