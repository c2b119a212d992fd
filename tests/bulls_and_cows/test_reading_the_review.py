import re
from collections import Counter
from itertools import permutations
from math import log2

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bulls_and_cows.smart_guy import SmartGuy
from tests.bulls_and_cows.steps import play, record

pytestmark = pytest.mark.django_db

CODES = ["".join(digits) for digits in permutations("0123456789", 4)]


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


def test_the_review_tells_skill_from_luck(client, game):
    play(client, game, "3456", "6543", "0271")
    page = client.get(f"{game}review/")
    for words in ["Could expect 2.8 bits", "Got 3.8 bits", "Lucky", "Skill 0%", "<dd>50%</dd>"]:
        assertContains(page, words)


def test_following_smart_guy_is_full_skill(client, game):
    play(client, game, *SmartGuy().guesses_for("0271"))
    page = client.get(f"{game}review/")
    assertContains(page, "<dd>100%</dd>")
    assertNotContains(page, "Contradicts")


def test_each_picture_lights_the_secrets_left(client, game):
    play(client, game, "3456", "0271")
    page = client.get(f"{game}review/")
    assertContains(page, 'aria-label="1 of the 5,040 secrets is left: 0271."')
    pictures = re.findall(r'class="lit" d="(.*?)"', page.content.decode())
    assert [lit_codes(picture) for picture in pictures] == [
        CODES,
        [code for code in CODES if not set(code) & set("3456")],
        ["0271"],
    ]


def lit_codes(path):
    """Ten blocks of nine columns and a gap, with 56 codes down each column."""
    strokes = [map(int, stroke) for stroke in re.findall(r"M(\d+) (\d+)v(\d+)", path)]
    return [
        CODES[(x - x // 10) * 56 + row] for x, y, length in strokes for row in range(y, y + length)
    ]


def test_the_record_has_a_review_once_the_review_is_open(client, game):
    play(client, game, "1234")
    assert "review" not in record(client, game)
    client.post(f"{game}give-up/")
    assert [step["left"] for step in record(client, game)["review"]] == [720]


@pytest.mark.parametrize(
    "guesses", ["0271", "3456 3457 0123 0271", "1234 2143 4321 9870 5061 0217 7210 0271"]
)
def test_the_bits_match_a_brute_force_count(client, game, guesses):
    play(client, game, *guesses.split())
    left, counted = CODES, []
    for guess in guesses.split():
        chances = [n / len(left) for n in Counter(marks(code, guess) for code in left).values()]
        before, left = left, [code for code in left if marks(code, guess) == marks("0271", guess)]
        expected, got = -sum(p * log2(p) for p in chances), log2(len(before) / len(left))
        counted.append(pytest.approx({"left": len(left), "expected_bits": expected, "bits": got}))
    assert record(client, game)["review"] == counted


def marks(secret, guess):
    in_place = [i == j for i in range(4) for j in range(4) if secret[i] == guess[j]]
    return in_place.count(True), in_place.count(False)
