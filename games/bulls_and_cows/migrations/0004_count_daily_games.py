from typing import Any

from django.db import migrations, models


def count_daily_games(apps: Any, schema_editor: Any) -> None:
    game, tally = (apps.get_model("bulls_and_cows", name) for name in ["Game", "Tally"])
    finished = models.Q(cracked_in__isnull=False) | models.Q(gave_up=True)
    games = game.objects.filter(finished, puzzle__day__isnull=False)
    counts = games.values_list("puzzle", "cracked_in").annotate(players=models.Count("pk"))
    tally.objects.bulk_create(
        tally(puzzle_id=puzzle, cracked_in=cracked_in or 0, players=players)
        for puzzle, cracked_in, players in counts
    )


class Migration(migrations.Migration):
    dependencies = [("bulls_and_cows", "0003_title_and_tally")]

    operations = [migrations.RunPython(count_daily_games, migrations.RunPython.noop)]
