from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("trains_tables", "0005_against_a_bot"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="late_moves",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="game",
            name="played_out_from",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="turn_seconds",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
