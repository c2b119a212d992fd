import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.common.ids


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_draft_lineup_version"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="heartbeat",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AlterField(
            model_name="tournament",
            name="status",
            field=models.CharField(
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
        migrations.CreateModel(
            name="RecordFile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("digest", models.CharField(db_index=True, max_length=64)),
                ("data", models.BinaryField()),
                ("problems", models.JSONField(default=list)),
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="record_file",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Export",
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
                ("is_ready", models.BooleanField(default=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[("record", "Record"), ("standings", "Standings")], max_length=10
                    ),
                ),
                ("percent", models.PositiveIntegerField(null=True)),
                ("data", models.BinaryField()),
                (
                    "tournament",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="exports",
                        to="tournaments.tournament",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("tournament", "kind"), name="one_export")
                ],
            },
        ),
    ]
