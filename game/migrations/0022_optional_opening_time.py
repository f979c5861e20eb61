from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0021_series_of_clubs_and_records")]

    operations = [
        migrations.AlterField(
            model_name="clubword",
            name="opens_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]
