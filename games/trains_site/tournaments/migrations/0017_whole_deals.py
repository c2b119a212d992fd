from typing import Any

from django.db import migrations
from django.db.models import F


def count_whole_deals(apps: Any, schema_editor: Any) -> None:
    """An unfinished league's totals hold parts of deals. It starts again, to the same result."""
    leagues = apps.get_model("tournaments", "Tournament").objects.filter(format="league")
    leagues.filter(status="finished").update(deals_played=F("deals"))
    unfinished = leagues.exclude(status="finished")
    apps.get_model("tournaments", "Entrant").objects.filter(tournament__in=unfinished).delete()
    unfinished.update(done=0, stage="")


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0016_batches")]

    operations = [migrations.RunPython(count_whole_deals)]
