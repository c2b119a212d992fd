from unittest.mock import Mock

import pytest

from games.bulls_and_cows.review import Clash, clashes, review
from games.bulls_and_cows.rules import Answer, Turn, answer


def history(secret, *guesses):
    return [Turn(guess, answer(secret, guess)) for guess in guesses]


@pytest.fixture
def adviser():
    return Mock(**{"suggest.side_effect": lambda turns: f"after {len(turns)}"})


def test_each_guess_has_the_secrets_left_before_and_after(adviser):
    steps = review(history("4271", "0356", "1234", "4271"), adviser)
    assert [(step.before, step.after) for step in steps] == [(5040, 360), (360, 27), (27, 1)]


def test_the_adviser_knows_only_what_the_player_knew(adviser):
    steps = review(history("4271", "0356", "1234", "4271"), adviser)
    assert [step.suggestion for step in steps] == ["after 0", "after 1", "after 2"]


def test_the_adviser_is_not_asked_again_after_a_guess_that_told_nothing(adviser):
    review(history("4271", *["1234"] * 50), adviser)
    assert adviser.suggest.call_count == 2


def test_a_guess_names_the_earlier_answers_that_it_contradicts(adviser):
    steps = review(history("4271", "0356", "1234", "1289", "0124", "4271"), adviser)
    numbers = [[clash.number for clash in step.clashes] for step in steps]
    assert numbers == [[], [1], [2], [1, 3], []]


def test_a_clash_says_what_the_answer_would_have_been():
    wrong = Turn("5678", Answer(0, 1))
    assert clashes("4271", [*history("4271", "1234"), wrong]) == [Clash(2, wrong, Answer(1, 0))]
