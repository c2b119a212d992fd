from itertools import count

import pytest

from tests.trains_site.play.playing import start


@pytest.fixture(autouse=True)
def seeded_deals(db, monkeypatch):
    seeds = count()
    monkeypatch.setattr("games.trains_site.play.models.secrets.randbits", lambda _: next(seeds))


@pytest.fixture
def game(client):
    """Ann against two bots."""
    return start(client, "Buy-Now", "Planner")


@pytest.fixture
def friends(client, stranger):
    """Ann, Bob and a bot."""
    game = start(client, "friend", "Hold-10")
    stranger.post(f"{game}join/", {"name": "Bob"})
    return game
