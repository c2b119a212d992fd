import pytest
from pytest_django.asserts import assertContains

from games.bulls_and_cows.smart_guy import SmartGuy
from tests.bulls_and_cows.steps import play

pytestmark = pytest.mark.django_db


def test_the_review_judges_each_guess(client, game):
    play(client, game, "3456", "3457", "0271")
    page = client.get(f"{game}review/")
    assertContains(page, "5,040 → 360")
    assertContains(page, "Contradicts answer 1<", count=1)
    assertContains(page, "3456 would have got “3 bulls, no cows”")
    assertContains(page, f"would have played <b>{SmartGuy().suggest([('3456', '')])}</b>")
    assertContains(page, ", ".join(SmartGuy().guesses_for("0271")))


def test_there_is_no_review_before_the_end(client, game):
    play(client, game, "1234")
    assertContains(client.get(f"{game}review/"), "opens when the secret is shown", status_code=403)


def test_a_game_without_guesses_has_an_empty_review(client, game):
    client.post(f"{game}give-up/")
    assertContains(client.get(f"{game}review/"), "no guesses to review")
