"""What another app relies on, when it admits the players of a puzzle itself."""

import pytest
from django.template import engines
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import Game, Puzzle
from games.bulls_and_cows.views.playing import game_context
from games.classrooms.models import Room
from games.common.models import StaleVersion
from tests.bulls_and_cows.steps import play, record, shows

pytestmark = pytest.mark.django_db


def visitor(client):
    return client.get("/").wsgi_request.visitor


@pytest.fixture
def puzzle(setter, admin_user):
    room = Room.open(teacher=admin_user, activity_slug="bulls-and-cows")
    return Puzzle.objects.create(
        secret="0271", setter=visitor(setter), room=room, hides_until_closed=True
    )


@pytest.fixture
def game(client, puzzle):
    return f"/bulls-and-cows/{puzzle.game_for(visitor(client), 'Bob').pk}/"


def test_giving_up_shows_nothing_until_the_puzzle_is_closed(client, puzzle, game):
    client.post(f"{game}give-up/")
    assertContains(client.get(game), "stays hidden")
    assert not shows(client.get(game), "0271")
    assert record(client, game)["secret"] is None
    assert client.get(f"{game}review/").status_code == 403

    puzzle.close()
    assert record(client, game)["secret"] == "0271"
    assert shows(client.get(f"{game}review/"), "0271")


def test_the_setters_review_keeps_the_secret_too(client, setter, game):
    play(client, game, "1234")
    client.post(f"{game}give-up/")
    assertContains(setter.get(f"{game}review/"), "Secrets left")
    assert not shows(setter.get(f"{game}review/"), "0271")


def test_a_winner_need_not_wait(client, game):
    play(client, game, "0271")
    assert client.get(f"{game}review/").status_code == 200
    assertNotContains(client.get(game), "Play again")


def test_a_closed_puzzle_takes_no_more_guesses(client, puzzle, game):
    on_its_way = Game.objects.select_related("puzzle").get()
    puzzle.close()
    with pytest.raises(StaleVersion):
        on_its_way.guess("1234")
    assertContains(client.post(f"{game}guess/", {"guess": "0271"}), "Out of time")
    assert record(client, game)["guesses"] == []


def test_switching_help_off_takes_the_advice_away(client, game):
    client.post(f"{game}help/")
    Puzzle.objects.update(allows_help=False)
    assertNotContains(client.get(game), "SmartGuy suggests")


def test_nobody_gets_in_around_the_host(stranger, puzzle):
    link = f"/bulls-and-cows/challenges/{puzzle.pk}/"
    assert stranger.post(link, {"name": "Cy"}).status_code == 404


def test_a_guess_without_javascript_returns_to_the_host(client, puzzle, game):
    assert client.post(f"{game}guess/", {"guess": "1234"}).url == puzzle.room.join_url


def test_the_game_page_can_be_wrapped(client, game):
    request = client.get(game).wsgi_request
    wrapper = engines["django"].from_string(
        '{% extends "bulls_and_cows/game.html" %}{% block before_game %}Above{% endblock %}'
    )
    page = wrapper.render(game_context(request, Game.objects.get()), request)
    assert page.index("Above") < page.index('id="guess"')
