"""A host's choice of nickname holds, ended join codes are known, and a code makes a guest."""

from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def make_guests(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("game", "Seat").objects.using(schema_editor.connection.alias)
    seats.filter(used_code=True).update(is_guest=True)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0012_live_lists"),
    ]

    operations = [
        migrations.RunPython(make_guests, migrations.RunPython.noop),
        migrations.RemoveField(
            model_name="seat",
            name="used_code",
        ),
        migrations.AddField(
            model_name="member",
            name="is_named_by_host",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.CreateModel(
            name="EndedJoinCode",
            fields=[
                ("code", models.CharField(max_length=8, primary_key=True, serialize=False)),
                ("ended_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="game.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BarredNickname",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="barred_nicknames",
                        to="game.club",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("club", "digest"), name="barred_once")
                ],
            },
        ),
    ]
