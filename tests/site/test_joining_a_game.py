"""Invitations and rematches work alike in Tic-Tac-Toe and Trains."""

import pytest
from django.test import Client

from tests import pages
from tests.buttons import address, labels, press
from tests.presence import fall_silent

pytestmark = pytest.mark.django_db


@pytest.fixture(params=["/tic-tac-toe/", "/trains/"])
def game(request, client):
    """Ann's invitation to one friend."""
    return client.post(request.param, {"opponent": "friend", "name": "Ann", "mark": "X"}).url


@pytest.fixture
def finished(client, stranger, game):
    """Bob has resigned, and the game is over."""
    press(stranger, game, "Join the game", name="Bob")
    press(stranger, game, "Resign")
    if "Resign" in labels(client.get(game)):
        press(client, game, "Resign")
    return game


def history(client):
    return [link["href"] for link in pages.parse(client.get("/history/")).select("main a")]


def test_a_refused_name_leaves_the_browser_at_the_games_address(stranger, game):
    page = press(stranger, game, "Join the game", name="ANN")
    assert address(page) == game
    assert "is called “Ann”" in pages.text(page, ".invitation")


def test_with_htmx_a_refused_name_changes_only_the_form(stranger, game):
    target = pages.parse(stranger.get(game)).select_one(".invitation form")["hx-post"]
    part = stranger.post(target, {"name": "ANN"}, headers={"HX-Request": "true"})
    assert "is called “Ann”" in pages.text(part, "form")
    assert not pages.texts(part, "#game")
    joined = stranger.post(target, {"name": "Bob"}, headers={"HX-Request": "true"})
    assert joined["HX-Redirect"] == game


def test_a_latecomer_is_told_so_at_the_games_address(stranger, game):
    action = pages.parse(Client().get(game)).select_one(".invitation form")["action"]
    press(stranger, game, "Join the game", name="Bob")
    page = Client().post(action, {"name": "Cy"}, follow=True)
    assert address(page) == game
    assert "taken, so you are watching" in pages.text(page)


def test_a_late_withdrawal_is_refused_at_the_games_address(client, stranger, game):
    press(stranger, game, "Join the game", name="Bob")
    page = client.post(f"{game}withdraw/", follow=True)
    assert address(page) == game
    assert "already" in pages.text(page, ".notice.error")


def test_a_withdrawn_invitation_says_so(client, stranger, game):
    press(client, game, "Withdraw the invitation")
    for page in (stranger.get(game), stranger.post(f"{game}join/", {"name": "Bob"}, follow=True)):
        assert address(page) == game
        assert "The invitation was withdrawn" in pages.text(page)


def test_a_friend_who_has_just_joined_is_here_until_the_grace_period_ends(client, stranger, game):
    stranger.post(f"{game}join/", {"name": "Bob"})
    fall_silent(30)
    assert "away" not in pages.text(client.get(game))
    fall_silent(30)
    assert "away" in pages.text(client.get(game))


def test_someone_who_resigned_and_stayed_is_in_the_rematch(client, stranger, finished):
    rematch = address(press(client, finished, "Play again"))
    assert rematch != finished
    assert rematch in history(stranger)


def test_someone_who_resigned_and_left_is_only_invited_to_the_rematch(client, stranger, finished):
    fall_silent(60)
    page = press(client, finished, "Play again")
    assert "Invite a friend" in pages.text(page)
    assert address(page) not in history(stranger)
    press(stranger, address(page), "Join the game", name="Bob")
    assert address(page) in history(stranger)


def test_the_history_leads_to_a_resigned_game_and_not_to_its_rematch(client, stranger, finished):
    press(client, finished, "Play again")
    (link,) = (each for each in history(stranger) if each.startswith(finished))
    page = stranger.get(link, follow=True)
    assert address(page).startswith(finished)
    assert "You" in pages.text(page, "#game")
    assert "resigned." in pages.text(page, "#game")
