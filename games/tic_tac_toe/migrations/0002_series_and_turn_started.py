from typing import Any

import django.utils.timezone
from django.db import migrations, models


def fill_in(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("tic_tac_toe", "Game").objects
    games.update(turn_started=models.F("changed"), series=models.F("id"))
    rematches = dict(games.exclude(rematch=None).values_list("id", "rematch"))
    for first in rematches.keys() - rematches.values():
        game, number = first, 1
        while game := rematches.get(game):
            number += 1
            games.filter(pk=game).update(series=first, number_in_series=number)


class Migration(migrations.Migration):
    dependencies = [("tic_tac_toe", "0001_initial")]

    operations = [
        migrations.AddField(
            "game", "turn_started", models.DateTimeField(default=django.utils.timezone.now)
        ),
        migrations.AddField(
            "game", "series", models.CharField(default="", max_length=20), preserve_default=False
        ),
        migrations.AddField("game", "number_in_series", models.PositiveIntegerField(default=1)),
        migrations.AddIndex(
            "game", models.Index(fields=["series", "number_in_series"], name="games_of_a_series")
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]
