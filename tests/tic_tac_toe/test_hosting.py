"""What another app needs in order to run games of its own."""

import pytest
from django.template import engines
from pytest_django.asserts import assertContains, assertNotContains

from games.classrooms.models import Room
from games.common.matches.seats import Seat
from games.common.models import StaleVersion
from games.tic_tac_toe.computer import Level
from games.tic_tac_toe.display import page_context
from games.tic_tac_toe.models import Game, computer_seat
from games.tic_tac_toe.rules import Mark
from tests.tic_tac_toe.pictures import board
from tests.tic_tac_toe.playing import HTMX

pytestmark = pytest.mark.django_db

ANN, BOB = Seat("Ann", "ann"), Seat("Bob", "bob")


def test_a_game_knows_who_sits_where():
    game = Game.start([ANN, computer_seat(Level.EASY)])
    assert [game.seat(mark) for mark in Mark] == [ANN, Seat("Computer", bot="easy")]
    assert (game.marks_of("ann"), game.marks_of("bob")) == ([Mark.X], [])
    assert str(game) == "Ann against Computer"


@pytest.mark.parametrize(
    ("other", "kind"),
    [
        (BOB, (False, False, False)),
        (Seat(), (False, True, False)),
        (Seat("Bob", "ann"), (True, False, True)),
        (computer_seat(Level.EASY), (False, False, True)),
    ],
)
def test_the_seats_decide_the_kind_of_game(other, kind):
    game = Game.start([ANN, other])
    assert (game.is_at_one_screen, game.is_waiting, game.is_practice) == kind


def test_a_game_in_a_room_has_no_hints_undo_or_rematch(client, admin_user):
    room = Room.open(teacher=admin_user, activity_slug="tic-tac-toe")
    own = Seat("Ann", client.get("/").wsgi_request.visitor)
    game = Game.start([own, computer_seat(Level.PERFECT)], room=room).url("game")
    assertContains(
        client.post(f"{game}move/", {"cell": 1}, headers=HTMX), "data-live"
    )  # To notice a forfeit.
    assertContains(client.post(f"{game}values/"), "no hints")
    assertContains(client.post(f"{game}undo/"), "no move that you may take back")
    assertNotContains(client.post(f"{game}resign/", headers=HTMX), "Play again")
    assertContains(client.post(f"{game}rematch/", headers=HTMX), "no rematch")


def test_a_forfeit_ends_a_game_that_has_moved_on_and_stops_a_late_move():
    game = Game.start([ANN, BOB])
    players_copy = Game.objects.get(pk=game.pk)
    players_copy.move("ann", 5)
    game.forfeit(Mark.O)
    assert (game.moves, game.result) == ([5], "X")
    assert (game.wins(Mark.X), game.wins(Mark.O), game.ties) == (1, 0, 0)
    with pytest.raises(StaleVersion):
        players_copy.move("bob", 1)


def test_a_forfeit_leaves_a_finished_game_alone():
    game = Game.start([ANN, BOB])
    game.resign("ann")
    game.forfeit(Mark.O)
    assert (game.result, game.concession) == ("O", "resigned")


def test_a_game_that_is_called_off_is_neither_won_nor_tied(client):
    game = Game.start([ANN, BOB])
    game.move("ann", 5)
    game.call_off()
    assert (game.wins(Mark.X), game.wins(Mark.O), game.ties) == (0, 0, 0)
    assertContains(client.get(f"{game.get_absolute_url()}review/"), "Time is up")


def test_a_page_wraps_the_game_and_a_move_returns_to_it(client, admin_user):
    room = Room.open(teacher=admin_user, activity_slug="tic-tac-toe")
    request = client.get("/").wsgi_request
    game = Game.start([Seat("Ann", request.visitor), BOB], room=room)
    wrapper = '{% extends "tic_tac_toe/game.html" %}{% block above_game %}Round 1{% endblock %}'
    page = engines["django"].from_string(wrapper).render(page_context(request, game), request)
    assert page.index("Round 1") < page.index("Your turn (X)")
    assert client.post(f"/tic-tac-toe/{game.pk}/move/", {"cell": 5}).url == room.join_url


def test_a_small_board_has_no_ids_and_no_controls():
    template = engines["django"].from_string("{% load tic_tac_toe %}{% small_board board %}")
    html = template.render({"board": board("XXX OO. ...")})
    assert "Cell 1: X, in the winning line" in html
    assert " id=" not in html
    assert "<button" not in html
