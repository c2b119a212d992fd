"""A room's topics have changed. A page that is open learns them with its room's next version."""

from typing import Any

from django.db import migrations
from django.db.models import F


def raise_versions(apps: Any, schema_editor: Any) -> None:
    apps.get_model("classrooms", "Room").objects.update(version=F("version") + 1)


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0009_games_know_their_rounds")]

    operations = [migrations.RunPython(raise_versions)]
