from django.db import migrations, models
from django.utils import timezone

STATUSES = [
    ("queued", "Queued"),
    ("running", "Running"),
    ("finished", "Finished"),
    ("cancelled", "Cancelled"),
    ("stopped", "Stopped at a limit"),
    ("failed", "Failed"),
    ("refused", "Refused"),
]


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0009_keys")]

    operations = [
        migrations.AddField(
            "export", "status", models.CharField(choices=STATUSES, default="queued", max_length=10)
        ),
        migrations.AddField("export", "heartbeat", models.DateTimeField(default=timezone.now)),
        migrations.AddField("export", "done", models.PositiveIntegerField(default=0)),
        migrations.AddField("export", "total", models.PositiveIntegerField(default=0)),
        migrations.AddField("export", "stage", models.TextField(default="")),
        migrations.AddField("tournament", "stage", models.TextField(default="")),
        migrations.RenameField("tournament", "tables_played", "done"),
        migrations.RenameField("tournament", "tables_in_round", "total"),
        migrations.AddField(
            "tournament",
            "format",
            models.CharField(
                choices=[("knockout", "Knock-out"), ("league", "League")],
                default="knockout",
                max_length=10,
            ),
        ),
    ]
