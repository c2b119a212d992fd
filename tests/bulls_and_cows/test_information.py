from random import Random

import pytest

from games.bulls_and_cows.information import (
    PAR,
    contradictions,
    outcomes,
    rate,
    secrets_left,
    skill,
)
from games.bulls_and_cows.rules import Turn, random_secret
from games.bulls_and_cows.smart_guy import SmartGuy
from tests.bulls_and_cows.steps import history


def test_a_first_guess_is_not_judged():
    assert skill([]) is None
    assert skill(history("4271", "1234")) is None


def test_guesses_that_could_be_the_secret_have_full_skill():
    turns = history("0129", "0123", "0124", "0125", "0129")
    assert (skill(turns), contradictions(turns)) == (1, 0)


def test_a_guess_with_a_certain_answer_has_no_skill():
    turns = history("4271", "1234", "1234", "4271")
    assert (skill(turns), contradictions(turns)) == (0.5, 1)


def test_missing_the_only_secret_left_has_no_skill():
    *_, last = outcomes(history("0125", "0123", "0124", "6789", "0126"))
    assert len(last.before) == 1
    assert last.rating == (0, False, 0)


def test_a_guess_that_cannot_win_is_measured_against_those_that_can():
    after_one = secrets_left(history("4271", "3568"))
    poor = rate("3567", after_one)
    assert 0 < poor.skill == pytest.approx(poor.expected_bits / (PAR * after_one.usual_bits)) != 1
    five_left = secrets_left(history("0129", "0123", "0124"))
    assert five_left.usual_bits == pytest.approx(0.7219, abs=1e-4)
    assert not rate("0567", five_left).is_contradiction
    assert not rate("5123", five_left).is_contradiction


def test_all_of_smart_guys_book_has_full_skill():
    positions = [[]]
    for position in positions:
        advice = SmartGuy().advise(position)
        assert rate(advice.guess, secrets_left(position)).skill == 1, position
        parts = [answer for answer, size in advice.split.items() if size > 2]
        positions += [[*position, Turn(advice.guess, answer)] for answer in parts]
    assert len(positions) == 896


def test_smart_guy_has_full_skill_outside_his_book():
    random = Random(1)
    for _ in range(12):
        position = history(*(random_secret(random) for _ in range(5)))
        assert rate(SmartGuy().suggest(position), secrets_left(position)).skill == 1, position
