from typing import Any

from django.db import migrations, models

from games.trains.events import Resigned
from games.trains.storage import stored_table


def mark_those_who_resigned(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("trains_tables", "Game").objects.exclude(log_data=b"")
    members = apps.get_model("trains_tables", "Member").objects
    for pk, seats, log in games.values_list("pk", "seats_data", "log_data").iterator():
        events = stored_table.from_bytes(log).events
        names = {event.player for event in events if isinstance(event, Resigned)}
        if visitors := [visitor for name, visitor, *_ in seats if name in names]:
            members.filter(game=pk, visitor__in=visitors).update(has_resigned=True)


class Migration(migrations.Migration):
    dependencies = [("trains_tables", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="member", name="has_resigned", field=models.BooleanField(default=False)
        ),
        migrations.RunPython(mark_those_who_resigned, migrations.RunPython.noop),
    ]
