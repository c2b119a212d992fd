import random

import pytest
from pytest_django.asserts import assertContains

from tests.tic_tac_toe.playing import HTMX, play, record, start

pytestmark = pytest.mark.django_db


def test_the_reply_is_saved_and_announced_with_the_move(client):
    game = start(client, "computer")
    page = client.post(f"{game}move/", {"cell": 1, "seen": 0}, headers=HTMX)
    assertContains(page, "X in cell 1. O in cell 5. Your turn (X)")
    assert (record(client, game)["moves"], record(client, game)["version"]) == ([1, 5], 1)


def test_a_double_click_plays_once(client):
    game = start(client, "computer")
    for cell in [1, 9]:
        client.post(f"{game}move/", {"cell": cell, "version": 0})
    assert record(client, game)["moves"] == [1, 5]


def test_the_computer_opens_as_x_and_not_always_alike(client, monkeypatch):
    monkeypatch.setattr(random, "choice", random.Random(1).choice)
    games = [start(client, "computer", mark="O") for _ in range(8)]
    openings = {tuple(record(client, game)["moves"]) for game in games}
    assert {len(moves) for moves in openings} == {1}
    assert len(openings) > 2


def test_the_computer_wins_and_opens_the_rematch(client):
    game = start(client, "computer")
    assertContains(play(client, game, "124"), "Computer wins!")
    rematch = record(client, client.post(f"{game}rematch/").url)
    assert rematch["players"] == {"X": "Computer", "O": "Ann"}
    assert (rematch["level"], len(rematch["moves"])) == ("perfect", 1)


def test_nobody_can_take_the_computers_seat(client, stranger):
    game = start(client, "computer")
    assertContains(stranger.post(f"{game}join/", {"name": "Bob"}), "Every seat is taken")
