from typing import Any

from django.db import migrations, models


def mark_won_games(apps: Any, schema_editor: Any) -> None:
    game = apps.get_model("bulls_and_cows", "Game")
    for pk, guesses, secret in list(game.objects.values_list("pk", "guesses", "puzzle__secret")):
        if secret in guesses:
            game.objects.filter(pk=pk).update(cracked_in=len(guesses))


class Migration(migrations.Migration):
    dependencies = [("bulls_and_cows", "0001_initial")]

    operations = [
        migrations.AddField("game", "cracked_in", models.PositiveIntegerField(null=True)),
        migrations.AddField("puzzle", "is_at_one_screen", models.BooleanField(default=False)),
        migrations.RunPython(mark_won_games, migrations.RunPython.noop),
    ]
