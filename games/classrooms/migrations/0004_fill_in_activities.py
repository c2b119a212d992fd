"""On its own, since PostgreSQL cannot alter a table in the transaction that changed its rows."""

from typing import Any

from django.db import migrations


def fill_in(apps: Any, schema_editor: Any) -> None:
    rooms = apps.get_model("classrooms", "Room").objects
    rooms.filter(allows_help=False).update(options={"bulls-and-cows": {"allows_help": False}})
    for room in rooms.all():
        room.rounds.update(activity_slug=room.activity_slug)
        for each in room.rounds.all():
            for item_id in filter(None, [each.puzzle_id, *(m.pk for m in each.matches.all())]):
                each.items.create(item_id=item_id)


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0003_activities")]

    operations = [migrations.RunPython(fill_in)]
