import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.models import ReversedGame
from games.bulls_and_cows.rules import Answer, answer

pytestmark = pytest.mark.django_db


@pytest.fixture
def game(client):
    return client.post("/bulls-and-cows/reversed/").url


def say(client, game, given, **fields):
    fields["answer"] = f"{given.bulls}{given.cows}"
    return client.post(f"{game}answer/", fields, follow=True)


def answer_truly(client, game, secret):
    while guess := ReversedGame.objects.get().open_guess:
        page = say(client, game, answer(secret, guess))
    return page


def test_smart_guy_cracks_a_secret(client, game):
    assertContains(answer_truly(client, game, "0271"), "SmartGuy cracked it")
    assert ReversedGame.objects.get().guesses[-1] == "0271"


def test_a_contradiction_is_noticed_at_once_and_can_be_taken_back(client, game):
    say(client, game, Answer(0, 4))
    second = ReversedGame.objects.get().open_guess
    assertContains(say(client, game, Answer(0, 0)), "No secret fits")
    assertContains(say(client, game, Answer(0, 0)), "no guess to answer")
    assertNotContains(client.post(f"{game}take-back/", follow=True), "No secret fits")
    assert ReversedGame.objects.get().open_guess == second


def test_revealing_the_secret_points_to_the_wrong_answer_and_goes_back_to_it(client, game):
    first = ReversedGame.objects.get().open_guess
    say(client, game, Answer(0, 0))
    assertContains(answer_truly(client, game, first), "No secret fits")
    page = client.post(f"{game}reveal/", {"secret": "12"})
    assertContains(page, "too short")
    assertContains(page, 'value="12"')

    page = client.post(f"{game}reveal/", {"secret": first}, follow=True)
    assertContains(page, "was wrong", count=1)
    assertContains(page, f"Answer 1 was wrong: {first} gets <b>4 bulls, no cows</b>")
    client.post(f"{game}take-back/")
    assertContains(answer_truly(client, game, first), "SmartGuy cracked it in 1")


def test_four_bulls_for_a_code_that_was_ruled_out_is_no_win():
    game = ReversedGame(guesses=["0123", "0456"], answers=[(0, 0), (4, 0)])
    assert not game.is_cracked


@pytest.mark.parametrize(
    ("action", "fields", "message"),
    [
        ("answer", {"answer": "31"}, "No guess can get that answer"),
        ("answer", {}, "Choose an answer"),
        ("take-back", {}, "no answer to take back"),
        ("reveal", {"secret": "0271"}, "no wrong one to find"),
    ],
)
def test_a_refusal_changes_nothing(client, game, action, fields, message):
    assertContains(client.post(f"{game}{action}/", fields), message)
    assert ReversedGame.objects.get().version == 0


def test_a_double_click_answers_once(client, game):
    say(client, game, Answer(0, 1), version=0)
    assertContains(say(client, game, Answer(0, 1), version=0), "had moved on")
    assert ReversedGame.objects.get().answers == [[0, 1]]


@pytest.mark.parametrize("action", ["answer", "take-back", "reveal"])
def test_the_address_alone_changes_nothing(stranger, game, action):
    assert stranger.post(f"{game}{action}/", {"answer": "01"}).status_code == 403
