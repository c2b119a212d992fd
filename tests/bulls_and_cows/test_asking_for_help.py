from unittest.mock import patch

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.rules import Answer
from games.bulls_and_cows.smart_guy import Advice, SmartGuy
from tests.bulls_and_cows.steps import play, record

pytestmark = pytest.mark.django_db


def ask(client, game):
    return client.post(f"{game}help/", follow=True)


def test_smart_guy_counts_the_secrets_and_charts_the_split(client, game):
    page = ask(client, game)
    assertContains(page, "SmartGuy suggests")
    assertContains(page, "5,040 secrets")
    assertContains(page, '<span class="number">', count=14)
    assertContains(page, '<span class="number">1,440</span>')
    assertNotContains(page, "cannot be the secret")


def test_few_secrets_are_listed(client, game):
    play(client, game, "2071")
    assertContains(ask(client, game), "0271, 1072, 2017, 2170, 2701, 7021")


def test_smart_guy_says_when_the_suggestion_cannot_be_the_secret(client, game):
    advice = Advice("1345", ("0271", "0273"), {Answer(0, 1): 2}, is_optimal=False)
    with patch.object(SmartGuy, "advise", return_value=advice):
        assertContains(ask(client, game), "1345 <b>cannot be the secret</b>")


def test_the_advice_lasts_until_the_next_guess(client, game):
    ask(client, game)
    assertContains(client.get(game), "SmartGuy suggests")
    play(client, game, "1234")
    assertNotContains(client.get(game), "SmartGuy suggests")


def test_a_game_that_used_help_says_so(client, game):
    ask(client, game)
    play(client, game, "0271")
    assertContains(client.get(game), "Cracked in 1 guess, with help")
    assertContains(client.get(f"{game}review/"), "Asked for help")
    assert record(client, game)["helped"]
