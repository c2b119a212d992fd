from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("contests", "0007_fill_in_task")]

    operations = [
        migrations.RemoveIndex("run", "waiting_runs"),
        migrations.RemoveField("run", "is_ready"),
        migrations.AddIndex(
            "run",
            models.Index(
                condition=models.Q(status__in=("queued", "running")),
                fields=["id"],
                name="waiting_runs",
            ),
        ),
    ]
