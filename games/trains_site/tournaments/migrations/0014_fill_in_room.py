from typing import Any

from django.db import migrations


def fill_in_room(apps: Any, schema_editor: Any) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects
    for pk, code in apps.get_model("classrooms", "Room").objects.values_list("pk", "code"):
        tournaments.filter(hosted_at__endswith=f"/{code}/").update(room=pk)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0013_room")]

    operations = [migrations.RunPython(fill_in_room)]
