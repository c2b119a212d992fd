import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from tests.tic_tac_toe.playing import HTMX, play, start, start_with_friend, take_turns

pytestmark = pytest.mark.django_db

CONFETTI = 'class="celebration"'


def test_only_the_winners_screen_celebrates(client, stranger):
    game = start_with_friend(client, stranger)
    take_turns(client, stranger, game, "14253")
    assertContains(client.get(game), CONFETTI)
    assertNotContains(stranger.get(game), CONFETTI)
    assertNotContains(Client().get(game), CONFETTI)


@pytest.mark.parametrize(
    ("opponent", "cells", "count"),
    [("here", "152397", 1), ("here", "513746829", 0), ("here", "15", 0), ("computer", "124", 0)],
    ids=["a win at one screen", "a tie", "in play", "a loss to the computer"],
)
def test_only_a_persons_win_is_celebrated(client, opponent, cells, count):
    assertContains(play(client, start(client, opponent), cells), CONFETTI, count=count)


def test_a_click_on_the_finished_board_does_not_celebrate_again(client):
    game = start(client, "here")
    play(client, game, "14253")
    assertNotContains(client.post(f"{game}move/", {"cell": 9}, headers=HTMX), CONFETTI)
