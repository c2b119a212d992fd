import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("opponents", "0001_initial"),
        ("tic_tac_toe", "0009_drop_columns_of_seats"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="bot",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="opponents.opponent",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="bot_problem",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="bot_stopped",
            field=models.CharField(
                choices=[
                    ("failed", "Failed"),
                    ("out of turns", "Out Of Turns"),
                    ("dismissed", "Dismissed"),
                    ("erased", "Erased"),
                    ("switched off", "Switched Off"),
                    ("our fault", "Our Fault"),
                ],
                default="",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="replaced_after",
            field=models.PositiveIntegerField(null=True),
        ),
    ]
