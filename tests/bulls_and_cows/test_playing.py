from datetime import timedelta

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import MAX_GUESSES, Game
from tests import pages
from tests.bulls_and_cows.steps import record

pytestmark = pytest.mark.django_db


def test_a_guess_is_answered_and_keeps_its_leading_zero(client, game):
    page = client.post(f"{game}guess/", {"guess": "0123"}, follow=True)
    assertContains(page, "1 bull, 2 cows")
    assert record(client, game)["guesses"] == [["0123", "+--"]]


def test_a_refused_guess_stays_in_its_field_and_costs_no_turn(client, game):
    page = client.post(f"{game}guess/", {"guess": "1123"})
    assertContains(page, "repeated digit")
    assertContains(page, 'value="1123"')
    assert record(client, game)["guesses"] == []


def test_a_bad_secret_is_refused(client):
    assertContains(client.post("/bulls-and-cows/", {"secret": "12345"}), "too long")


def test_a_double_click_guesses_once(client, game):
    client.post(f"{game}guess/", {"guess": "1234", "version": 0})
    assertContains(client.post(f"{game}guess/", {"guess": "1234", "version": 0}), "had moved on")
    assert len(record(client, game)["guesses"]) == 1


@pytest.mark.parametrize(("action", "won"), [("guess", True), ("give-up", False)])
def test_the_secret_is_shown_only_at_the_end(client, game, action, won):
    assertNotContains(client.get(game), "0 2 7 1")
    assert record(client, game)["secret"] is None
    page = client.post(f"{game}{action}/", {"guess": "0271"}, follow=True)
    assertContains(page, "0 2 7 1")
    assert (record(client, game)["secret"], record(client, game)["won"]) == ("0271", won)


@pytest.mark.parametrize("action", ["guess", "help", "give-up"])
def test_nothing_changes_a_finished_game(client, game, action):
    client.post(f"{game}give-up/")
    assertContains(client.post(f"{game}{action}/", {"guess": "0271"}), "This game is over")
    assert record(client, game)["version"] == 1


@pytest.mark.parametrize("action", ["guess", "help", "give-up"])
def test_the_address_alone_changes_nothing(client, stranger, game, action):
    assert stranger.post(f"{game}{action}/", {"guess": "1234"}).status_code == 403
    assert stranger.get(f"{game}record.json").status_code == 403
    assert record(client, game)["version"] == 0


def test_a_repeated_guess_is_pointed_out_and_costs_no_turn(client, game):
    client.post(f"{game}guess/", {"guess": "1234"})
    page = client.post(f"{game}guess/", {"guess": "1234"})
    assertContains(page, "1234: That was guess 1 already")
    assert len(record(client, game)["guesses"]) == 1


def test_a_game_has_a_limit_on_guesses(client, game):
    Game.objects.update(guesses=["5678"] * (MAX_GUESSES - 1))
    assert client.post(f"{game}guess/", {"guess": "1234"}).status_code == 302
    assertContains(client.post(f"{game}guess/", {"guess": "1235"}), "at most 200 guesses")


def test_whoever_set_the_secret_gets_the_next_turn(client, game):
    page = client.post(f"{game}guess/", {"guess": "0271"}, follow=True)
    assertContains(page, 'href="/bulls-and-cows/at-one-screen/">Play again')


@pytest.mark.parametrize("page", ["", "at-one-screen/", "challenges/"])
def test_no_secret_is_a_password_field(client, page):
    response = client.get(f"/bulls-and-cows/{page}")
    assertContains(response, '<input type="text" name="secret" class="masked"')


def test_a_win_is_celebrated_when_it_happens_and_not_on_a_later_visit(client, game):
    confetti = 'class="celebration"'
    assertNotContains(client.post(f"{game}guess/", {"guess": "1234"}, follow=True), confetti)
    assertContains(client.post(f"{game}guess/", {"guess": "0271"}, follow=True), confetti)
    Game.objects.update(changed=timezone.now() - timedelta(minutes=1))
    assertNotContains(client.get(game), confetti)


@pytest.mark.parametrize("secret", ["1123", ""])
def test_a_bad_secret_for_two_at_one_screen_is_refused_on_the_same_page(client, secret):
    address = "/bulls-and-cows/at-one-screen/"
    action = pages.parse(client.get(address)).select_one("main form")["action"]
    page = client.post(action, {"secret": secret})
    assert (action, pages.text(page, "h1")) == (address, "Two at one screen")
    assert pages.text(page, ".errorlist")
    won = client.post(f"{client.post(action, {'secret': '0271'}).url}guess/", {"guess": "0271"})
    assert "swap roles" in pages.text(client.get(won.url))
