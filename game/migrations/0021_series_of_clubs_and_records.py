from django.db import migrations, models
from django.db.models.functions import Coalesce


class Migration(migrations.Migration):
    dependencies = [("game", "0020_ownership_of_sets"), ("puzzles", "0017_series_table")]

    operations = [
        migrations.AddField(
            model_name="club",
            name="series",
            field=models.ForeignKey(
                null=True, on_delete=models.PROTECT, related_name="+", to="puzzles.series"
            ),
        ),
        migrations.AddField(
            model_name="broughtrecord",
            name="series",
            field=models.ForeignKey(
                null=True, on_delete=models.CASCADE, related_name="+", to="puzzles.series"
            ),
        ),
        migrations.RemoveConstraint(model_name="broughtrecord", name="one_brought_record_each"),
        migrations.AddConstraint(
            model_name="broughtrecord",
            constraint=models.UniqueConstraint(
                "player", "language", Coalesce("series", 0), name="one_brought_record_each"
            ),
        ),
    ]
