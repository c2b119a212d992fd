import re
from html import unescape
from itertools import permutations

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.smart_guy import SmartGuy
from tests.bulls_and_cows.steps import play

pytestmark = pytest.mark.django_db

EXPLORE = "/bulls-and-cows/explore/"


def follow(client, page, text):
    link = re.search(rf'href="([^"]*)">{text}<', page.content.decode())
    return client.get(unescape(link[1]))


def test_a_first_guess_splits_all_the_secrets(client):
    page = client.get(EXPLORE, {"guess": "1234"})
    assertContains(page, "2.77 bits</b>")
    sizes = [part.size for part in page.context["parts"]]
    assert sizes == [1, 24, 6, 72, 180, 8, 216, 720, 480, 9, 264, 1260, 1440, 360]


def test_an_answer_leads_to_the_next_position_and_back(client):
    page = follow(client, client.get(EXPLORE, {"guess": "0123"}), "no bulls, no cows")
    assertContains(page, "360 of the 5,040 secrets are left")
    assertContains(page, f">{SmartGuy().suggest([('0123', '')])}</a>")
    assertContains(follow(client, page, "One guess back"), "<b>0123</b> can expect")


def test_each_step_of_a_review_opens_its_position(client, game):
    # No secret that fits has a 3, 4, 5 or 6, so the other orders of those tell nothing.
    idle = ["".join(each) for each in permutations("3456")][1:]
    play(client, game, "3456", "3457", *idle, "0271")
    review = client.get(f"{game}review/")
    page = follow(client, review, "See how 3457 splits them")
    assertContains(page, 'value="3456:0b0c"')
    assertContains(page, "<b>3457</b> can expect")
    late = follow(client, review, "See how 0271 splits them")
    assertContains(late, 'value="3456:0b0c,3457:0b1c"')


@pytest.mark.parametrize(
    ("position", "refusal"),
    [
        ("1234", "Guess 1: write it with its bulls and cows"),
        ("1234:1b2c, 1123:0b0c", "Guess 2: That has a repeated digit"),
        ("1234:3b1c", "Guess 1: no secret gives 1234 “3 bulls, 1 cow”."),
        ("1234:0b5c", "Guess 1: no secret gives 1234 “no bulls, 5 cows”."),
        ("1234:0b0c 1256:3B0C", "Guess 2: no secret gives 1256 “3 bulls, no cows” after the"),
        ("1234:0b0c," * 201, "at most 200 guesses, and this has 201"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_position_is_refused_and_kept(client, position, refusal):
    page = client.get(EXPLORE, {"position": position, "guess": "5678"})
    assertContains(page, refusal)
    assertContains(page, f'value="{position}"')
    assertContains(page, 'value="5678"')
    assertNotContains(page, "can expect <b>")


def test_a_bad_guess_is_refused_beside_its_position(client):
    page = client.get(EXPLORE, {"position": "1234:0b0c", "guess": "567"})
    assertContains(page, "That is too short")
    assertContains(page, "<b>360 secrets</b>")


def test_the_lesson_plan_quotes_what_its_links_show(client):
    plan = client.get("/lessons/information/")
    for link, bits in [("the guess 1234", "2.77"), ("0125", "0.72"), ("0567", "1.52")]:
        assertContains(plan, f"{bits} bits")
        assertContains(follow(client, plan, link), f"<b>{bits} bits</b>")
