from typing import Any

from django.db import migrations


def fill_in(apps: Any, schema_editor: Any) -> None:
    apps.get_model("trains_board", "Drawing").objects.filter(is_ready=True).update(
        status="finished"
    )


class Migration(migrations.Migration):
    dependencies = [("trains_board", "0002_task")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
