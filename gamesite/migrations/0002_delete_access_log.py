from typing import Any

from django.db import migrations


def delete_access_log(apps: Any, schema_editor: Any) -> None:
    """Nothing showed this log, which kept the names and addresses of deleted accounts."""
    apps.get_model("axes", "AccessLog").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("gamesite", "0001_initial"), ("axes", "0009_add_session_hash")]

    operations = [migrations.RunPython(delete_access_log, migrations.RunPython.noop)]
