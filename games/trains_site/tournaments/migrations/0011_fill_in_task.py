from typing import Any

from django.db import migrations


def fill_in(apps: Any, schema_editor: Any) -> None:
    apps.get_model("tournaments", "Export").objects.filter(is_ready=True).update(status="finished")
    apps.get_model("tournaments", "Tournament").objects.filter(deals__gt=0).update(format="league")


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0010_task")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
