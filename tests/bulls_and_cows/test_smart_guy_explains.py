"""Asking SmartGuy why, and telling him things that cannot be."""

import subprocess
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from games.bulls_and_cows.rules import Answer, GuessRepeatsDigit, answer
from games.bulls_and_cows.smart_guy import InvalidAnswer, NoSecretFits, SmartGuy, remaining_secrets

ALL_CODES = tuple("".join(code) for code in permutations("0123456789", 4))
HARD_POSITION = [("0123", "-"), ("4056", "+-"), ("1023", "-")]


@pytest.mark.parametrize("history", [[], [("9051", "+--")], HARD_POSITION])
def test_he_lists_the_secrets_and_how_his_guess_splits_them(history):
    advice = SmartGuy().advise(history)
    fitting = tuple(
        code
        for code in ALL_CODES
        if all(str(answer(code, guess)) == said for guess, said in history)
    )
    assert advice.secrets == remaining_secrets(history) == fitting
    assert advice.split == Counter(answer(secret, advice.guess) for secret in fitting)
    assert list(advice.split) == sorted(advice.split, reverse=True)


def test_he_says_when_his_guess_cannot_be_the_secret():
    advice = SmartGuy().advise([("0123", "+++"), ("0124", "+++")])
    assert advice.secrets == ("0125", "0126", "0127", "0128", "0129")
    assert advice.is_optimal
    assert not advice.could_be_secret


def test_he_names_the_last_secret():
    advice = SmartGuy().advise([("4271", "++++")])
    assert (advice.guess, advice.could_be_secret) == ("4271", True)
    assert advice.split == {Answer(4, 0): 1}


def test_an_answer_may_be_given_as_signs_in_any_order():
    advice = SmartGuy().advise([("1234", Answer(1, 2))])
    assert SmartGuy().advise([("1234", "+--")]) == SmartGuy().advise([["1234", "-+-"]]) == advice


@pytest.mark.parametrize(
    "history",
    [
        [("0123", "+++-")],
        [("0123", "+"), ("0123", "-")],
        [("0123", ""), ("4567", "")],
        [("0123", "++++"), ("4567", "-")],
    ],
)
def test_answers_that_cannot_all_be_true_are_refused(history):
    assert remaining_secrets(history) == ()
    with pytest.raises(NoSecretFits, match="No secret fits"):
        SmartGuy().suggest(history)


@pytest.mark.parametrize("given", ["1B2C", "+++++", Answer(0, 5), None])
def test_what_is_no_answer_is_refused(given):
    with pytest.raises(InvalidAnswer, match="is not an answer to 0123"):
        SmartGuy().suggest([("0123", given)])


def test_what_is_no_guess_is_refused():
    with pytest.raises(GuessRepeatsDigit):
        SmartGuy().suggest([("1123", "+")])


def test_a_fresh_process_loads_numpy_only_when_asked_and_gives_the_same_advice():
    program = f"""
import sys
from games.bulls_and_cows.smart_guy import SmartGuy
print("numpy" in sys.modules, SmartGuy().suggest({HARD_POSITION}))
"""
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    assert printed.split() == ["False", SmartGuy().suggest(HARD_POSITION)]
