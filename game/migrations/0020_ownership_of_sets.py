import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0019_move_records_to_sets")]

    operations = [
        migrations.RemoveField(model_name="play", name="nickname"),
        migrations.RemoveField(model_name="ownership", name="form_id"),
        migrations.AlterField(
            model_name="ownership",
            name="puzzle",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                primary_key=True,
                serialize=False,
                to="puzzles.puzzleset",
            ),
        ),
        migrations.RenameField(model_name="ownership", old_name="puzzle", new_name="puzzle_set"),
        migrations.AddConstraint(
            model_name="report",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("club", None), ("puzzle", None), ("puzzle_set__isnull", False)),
                    models.Q(("club", None), ("puzzle__isnull", False), ("puzzle_set", None)),
                    models.Q(("club__isnull", False), ("puzzle", None), ("puzzle_set", None)),
                    _connector="OR",
                ),
                name="one_subject_reported",
            ),
        ),
    ]
