from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0015_fill_puzzle_sets")]

    operations = [
        migrations.RemoveIndex(model_name="puzzle", name="puzzle_expiry"),
        migrations.RemoveIndex(model_name="puzzle", name="puzzle_set"),
        migrations.RemoveField(model_name="puzzle", name="expires_at"),
        migrations.RemoveField(model_name="puzzle", name="set_link"),
    ]
