import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Puzzle
from tests.bulls_and_cows.steps import play
from tests.pages import parse

pytestmark = pytest.mark.django_db


def start(client):
    """A game whose secret counts as random, and is 0271."""
    game = client.post("/bulls-and-cows/").url
    Puzzle.objects.update(secret="0271")
    return game


def test_the_home_page_lists_my_unfinished_games_only(client, stranger, game):
    finished = start(client)
    play(client, finished, "0271")
    links = [game, client.post("/bulls-and-cows/reversed/").url]
    for link in links:
        assertContains(client.get("/"), link)
        assertNotContains(stranger.get("/"), link)
    assertNotContains(client.get("/"), finished)


def test_the_home_page_lists_my_challenges(client, setter, challenge):
    client.post(challenge, {"name": "Bob"})
    assertContains(setter.get("/"), challenge)
    assertContains(setter.get("/"), "1 player<")
    assertContains(client.get("/"), "Ann’s secret: 0 guesses so far")


def test_the_home_page_has_my_record(client):
    game = start(client)
    client.post(f"{start(client)}give-up/")
    assertContains(client.get("/"), "Cracked 0 of 1<")
    play(client, start(client), "1234", "0271")
    client.post(f"{game}help/")
    play(client, game, "1234", "5678", "0271")
    assertContains(client.get("/"), "Cracked 2 of 3 (1 with help) · best 2 · average 2.5")


def test_more_games_take_no_more_queries(setter, challenge, django_assert_num_queries):
    with CaptureQueriesContext(connection) as at_first:
        setter.get("/")
    count = len(at_first)
    for _ in range(3):
        start(setter)
        setter.post("/bulls-and-cows/reversed/")
    with django_assert_num_queries(count):
        assert len(parse(setter.get("/")).select(".unfinished li")) == 4


def test_a_secret_of_spaces_does_not_pass_for_a_random_one(client):
    assertContains(client.post("/bulls-and-cows/", {"secret": "    "}), "too short")


def test_a_game_at_one_screen_is_in_no_record(client, game):
    play(client, game, "0271")
    assertNotContains(client.get("/"), "Cracked")
