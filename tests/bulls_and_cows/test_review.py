from unittest.mock import Mock

import pytest

from games.bulls_and_cows.review import TURNS_ADVISED, TURNS_JUDGED, Clash, clashes, review
from games.bulls_and_cows.rules import Answer, Turn
from games.bulls_and_cows.smart_guy import SmartGuy
from tests.bulls_and_cows.steps import history


@pytest.fixture
def adviser():
    return Mock(**{"suggest.side_effect": lambda turns: f"after {len(turns)}"})


def test_each_guess_has_the_secrets_left_before_and_after(adviser):
    steps = review(history("4271", "0356", "1234", "4271"), adviser)
    counts = [(len(step.outcome.before), len(step.outcome.after)) for step in steps]
    assert counts == [(5040, 360), (360, 27), (27, 1)]


def test_the_adviser_knows_only_what_the_player_knew(adviser):
    steps = review(history("4271", "0356", "1234", "4271"), adviser)
    assert [step.suggestion for step in steps] == ["after 0", "after 1", "after 2"]


def test_a_long_game_asks_the_adviser_no_more_often(adviser):
    steps = review(history("4271", *["1234"] * 1000), adviser)
    assert adviser.suggest.call_count == TURNS_ADVISED
    assert (len(steps[-1].outcome.after), steps[-1].suggestion) == (216, None)
    assert sum(step.is_pictured for step in steps) == TURNS_JUDGED


def test_a_game_that_narrows_slowly_gets_advice_only_where_it_is_quick(adviser):
    steps = review(history("5612", "1234", "1243", "1324", "2134", "1230", "1239"), adviser)
    advised = [len(step.outcome.before) for step in steps if step.suggestion]
    assert advised == [5040, 1260, 540, 135]


def test_the_review_agrees_with_the_help_after_a_guess_that_told_nothing():
    turns = history("5678", "1234", "5609", "4321", "0678")
    suggestions = [step.suggestion for step in review(turns, SmartGuy())]
    assert suggestions == [SmartGuy().suggest(turns[:played]) for played in range(4)]
    assert suggestions[-1] == "0678"


def test_advice_that_cannot_be_the_secret_is_no_mistake():
    advice = SmartGuy().advise(history("0523", "6302"))
    assert not advice.could_be_secret
    assert review(history("0523", "6302", advice.guess), SmartGuy())[1].clashes == []


def test_a_guess_names_the_earlier_answers_that_it_contradicts(adviser):
    steps = review(history("4271", "0356", "1234", "1289", "0124", "4271"), adviser)
    numbers = [[clash.number for clash in step.clashes] for step in steps]
    assert numbers == [[], [1], [2], [1, 3], []]


def test_a_clash_says_what_the_answer_would_have_been():
    wrong = Turn("5678", Answer(0, 1))
    assert clashes("4271", [*history("4271", "1234"), wrong]) == [Clash(2, wrong, Answer(1, 0))]
