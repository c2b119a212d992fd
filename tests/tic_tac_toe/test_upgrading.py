from importlib import import_module

from django.apps import apps

from games.tic_tac_toe.models import Game
from tests.tic_tac_toe.playing import start


def test_stored_rematches_become_a_series(db, client):
    first = current = start(client, "here")
    for _ in range(3):
        client.post(f"{current}resign/")
        current = client.post(f"{current}rematch/").url
    Game.objects.update(series="", number_in_series=1)
    migration = import_module("games.tic_tac_toe.migrations.0002_series_and_turn_started")
    migration.fill_in(apps, None)
    assert client.get(first).url == current
