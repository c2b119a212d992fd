from typing import Any

from django.db import migrations


def fill_in(apps: Any, schema_editor: Any) -> None:
    runs = apps.get_model("contests", "Run").objects
    runs.filter(is_ready=False).exclude(stage="").update(status="running")
    runs.filter(is_ready=True).update(status="finished")
    runs.filter(is_ready=True).exclude(system_error="").update(status="failed")


class Migration(migrations.Migration):
    dependencies = [("contests", "0006_task")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
