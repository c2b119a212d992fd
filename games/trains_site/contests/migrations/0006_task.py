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
    dependencies = [("contests", "0005_no_renaming")]

    operations = [
        migrations.AddField(
            "run", "status", models.CharField(choices=STATUSES, default="queued", max_length=10)
        ),
        migrations.AddField("run", "heartbeat", models.DateTimeField(default=timezone.now)),
        migrations.AddField("run", "done", models.PositiveIntegerField(default=0)),
        migrations.AddField("run", "total", models.PositiveIntegerField(default=0)),
    ]
