from typing import Any

from django.db import migrations


def name_the_reason(apps: Any, schema_editor: Any) -> None:
    """A map needs only 3 destinations when no player is left to propose one."""
    runs = apps.get_model("tournaments", "Tournament").objects
    unplayed = runs.filter(stop="not enough destinations", destinations_needed=3)
    unplayed.update(stop="no map proposed")


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0004_last_progress")]

    operations = [migrations.RunPython(name_the_reason, migrations.RunPython.noop)]
