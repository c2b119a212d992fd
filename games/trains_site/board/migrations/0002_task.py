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
    dependencies = [("trains_board", "0001_initial")]

    operations = [
        migrations.AddField(
            "drawing", "status", models.CharField(choices=STATUSES, default="queued", max_length=10)
        ),
        migrations.AddField("drawing", "heartbeat", models.DateTimeField(default=timezone.now)),
        migrations.AddField("drawing", "done", models.PositiveIntegerField(default=0)),
        migrations.AddField("drawing", "total", models.PositiveIntegerField(default=0)),
        migrations.AddField("drawing", "stage", models.TextField(default="")),
    ]
