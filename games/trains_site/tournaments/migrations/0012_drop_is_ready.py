from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0011_fill_in_task")]

    operations = [
        migrations.RemoveField("export", "is_ready"),
        migrations.RemoveField("export", "percent"),
        migrations.RemoveField("tournament", "last_progress"),
    ]
