from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bulls_and_cows", "0005_history"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="ended_late",
            field=models.BooleanField(default=False),
        ),
    ]
