import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.common.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Opponent",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.common.ids.new_id,
                        editable=False,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("author", models.CharField(db_index=True, max_length=20)),
                ("exercise_slug", models.CharField(max_length=40)),
                ("number", models.PositiveIntegerField()),
                ("source_data", models.BinaryField()),
                ("is_shared", models.BooleanField(default=False)),
                ("by_teacher", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Reply",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.common.ids.new_id, editable=False, max_length=20, unique=True
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                            ("stopped", "Stopped at a limit"),
                            ("failed", "Failed"),
                            ("refused", "Refused"),
                        ],
                        default="queued",
                        max_length=10,
                    ),
                ),
                ("heartbeat", models.DateTimeField(default=django.utils.timezone.now)),
                ("stage", models.TextField(default="")),
                ("done", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveIntegerField(default=0)),
                ("game_model", models.CharField(max_length=100)),
                ("game_id", models.CharField(max_length=20, unique=True)),
                (
                    "bot",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="opponents.opponent"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
