import django.utils.timezone
from django.db import migrations, models

import games.common.ids


class Migration(migrations.Migration):
    dependencies = [("tic_tac_toe", "0006_drop_page_url")]

    operations = [
        migrations.AddField(
            "game", "host", models.CharField(default="", max_length=20), preserve_default=False
        ),
        migrations.AddField("game", "seats_data", models.JSONField(default=list)),
        migrations.AddField("game", "is_over", models.BooleanField(default=False)),
        migrations.AddField("game", "winners", models.JSONField(default=list)),
        migrations.AlterField(
            "game", "series", models.CharField(default=games.common.ids.new_id, max_length=20)
        ),
        migrations.CreateModel(
            "Member",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("visitor", models.CharField(max_length=20)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("has_resigned", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey("tic_tac_toe.game", models.CASCADE, related_name="members"),
                ),
            ],
        ),
        migrations.AddIndex(
            "member",
            models.Index(fields=["visitor", "created", "game"], name="tic_tac_toe_history"),
        ),
    ]
