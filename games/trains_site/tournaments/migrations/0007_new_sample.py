from django.apps.registry import Apps
from django.db import migrations


def keep_the_old_sample_as_a_run(apps: Apps, schema_editor: object) -> None:
    """Its link goes on working, and the next start plays the new sample."""
    tournaments = apps.get_model("tournaments", "Tournament").objects
    tournaments.filter(is_sample=True, status="finished").update(is_sample=False)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0006_leagues")]
    operations = [migrations.RunPython(keep_the_old_sample_as_a_run, migrations.RunPython.noop)]
