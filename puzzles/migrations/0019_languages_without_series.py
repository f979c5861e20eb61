from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0018_move_series")]

    operations = [
        migrations.RemoveField(model_name="language", name="borrows"),
        migrations.RemoveField(model_name="language", name="days_off"),
        migrations.RemoveField(model_name="language", name="is_in_order"),
        migrations.AlterField(
            model_name="language", name="code", field=models.CharField(max_length=12, unique=True)
        ),
        migrations.AlterField(
            model_name="language", name="name", field=models.CharField(max_length=40)
        ),
    ]
