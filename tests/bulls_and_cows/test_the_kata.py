"""The kata's judge, on model answers, beginners' slips, honest tests and cheats."""

import pytest

from games.bulls_and_cows.exercises.kata import Kata, judging, testing
from games.bulls_and_cows.exercises.kata.wording import SENTENCES
from games.bulls_and_cows.exercises.kata.wrong_versions import wrong_versions
from games.sandbox import Source
from games.workshop.verdicts import as_json

KATA = Kata()
GOALS = [goal.name for goal in KATA.goals]
MODEL = KATA.model_answer(KATA.goals[-1])
ANSWER = MODEL[: MODEL.index("def test_")]
# It asks all that the model's tests ask, and checks nothing.
ASK_ALL = """
def ask_all():
    for guess in ("1234", "4321", "0243", "123", "12345"):
        try: answer("1234", guess)
        except ValueError: pass
"""


def judge(text):
    return judging.judge(Source("bot.py", text.encode()))


def failures(verdict):
    return {
        test["name"]: test["failure"] and (test["failure"]["code"], test["failure"]["line"])
        for test in verdict.facts["tests"]
    }


def test_the_starter_runs_and_is_red():
    verdict = KATA.judge(Source("bot.py", KATA.starter.encode()), None, lambda: None)
    assert (verdict.problem, verdict.reached, verdict.facts["light"]) == (None, (), "red")
    assert failures(verdict) == {"test_nothing_in_common": None, "test_one_bull": ("compared", 16)}
    assert verdict.facts["tests"][1]["failure"]["facts"] == {"left": "(0, 0)", "right": "(1, 0)"}
    assert as_json(KATA, verdict)["goals"][0]["why"] == (
        'Line 8: `answer("1234", "1567")` returned `(0, 0)`. The bulls come first, and should be 1.'
    )


@pytest.mark.parametrize("number", range(len(GOALS)), ids=GOALS)
def test_a_model_answer_reaches_its_goal_and_no_later_one(number):
    verdict = judge(KATA.model_answer(KATA.goals[number]))
    assert (verdict.problem, verdict.facts["light"]) == (None, "green")
    assert verdict.reached == GOALS[: number + 1]
    assert all(goal["why"] for goal in as_json(KATA, verdict)["goals"][number + 1 :])


@pytest.mark.parametrize(
    ("old", "new", "goal", "code"),
    [
        ("return bulls, cows", "return bulls", "bulls", "not a pair"),
        ("range(4)", "range(3)", "bulls", "wrong bulls"),
        ("elif", "if", "cows", "wrong cows"),
        ("len(guess) > 4", "False", "errors", "not refused"),
        ("len(guess) < 4", "False", "errors", "wrong error"),
        ("raise ValueError", "return ValueError", "errors", "not refused"),
        ("too long", "too short", "errors", "same message"),
        ("def test_", "def check_", "tests", "no tests"),
        ("== (0, 4)", "== (4, 0)", "tests", "red"),
        ('"0243") == (1, 2)', '"5243") == (1, 2)', "tests", "got through: refuses zero"),
        (', match="long"', "", "tests", "got through: one message"),
    ],
)
def test_a_slip_misses_its_goal(old, new, goal, code):
    verdict = judge(MODEL.replace(old, new))
    assert verdict.missed[goal].code == code
    assert KATA.say(verdict.missed[goal])


def test_each_wrong_version_has_a_sentence():
    assert {f"got through: {name}" for name in wrong_versions({})} <= set(SENTENCES)


def test_a_crash_names_its_line_and_its_input_and_the_tests_still_show():
    verdict = judge(MODEL.replace("range(4)", "range(5)"))
    assert (verdict.problem.code, verdict.problem.line) == ("index", 12)
    assert verdict.problem.facts["guess"] == "5678"
    assert failures(verdict)["test_one_bull"] == ("index", 12)


def test_each_test_is_listed_with_its_prints_and_its_failure(monkeypatch):
    monkeypatch.setattr(testing, "MAX_SECONDS", 0.1)
    verdict = judge(
        "import pytest\ndef answer(secret, guess): return 0, 0\n"
        "def test_a(): print('hello')\n"
        "def test_a(): assert False\n"
        "def test_b(): assert 1 == 2, 'why'\n"
        "def test_c(guess): pass\n"
        "def test_d():\n  with pytest.raises(ValueError): pass\n"
        "def test_e():\n  while True: pass\n"
    )
    tests = verdict.facts["tests"]
    assert (tests[0]["printed"], tests[0]["failure"]) == ("hello", None)
    assert [(test["failure"]["code"], test["failure"]["line"]) for test in tests[1:]] == [
        ("failed", 4),
        ("failed with", 5),
        ("test with parameters", 6),
        ("not raised", 8),
        ("time-out", 10),
    ]


def test_honest_tests_in_another_style_reach_the_last_goal():
    text = """
import collections, pytest
Score = collections.namedtuple("Score", "bulls cows")
class Bad(ValueError): pass

def answer(secret, guess):
    if len(guess) != 4:
        raise Bad("zu kurz" if len(guess) < 4 else "zu lang")
    if len(set(guess)) < 4:
        raise Bad("doppelt")
    bulls = sum(a == b for a, b in zip(secret, guess))
    return Score(bulls, len(set(secret) & set(guess)) - bulls)

@pytest.mark.parametrize("guess, bulls, cows", [("0123", 4, 0), ("0231", 1, 3)])
def test_counts(guess, bulls, cows):
    score = answer(guess=guess, secret="0123")
    assert score.bulls == bulls and score.cows == cows

def message(guess):
    with pytest.raises(Bad) as caught:
        answer("0123", guess)
    return str(caught.value)

def test_errors():
    assert [message(g) for g in ("1", "12345", "1123")] == ["zu kurz", "zu lang", "doppelt"]
"""
    assert judge(text).reached == GOALS


def test_errors_may_be_told_apart_by_their_classes():
    text = MODEL.replace('ValueError("The guess is too short.")', "TooShort")
    text = text.replace('ValueError("The guess is too long.")', "TooLong")
    text = text.replace('ValueError, match="short"', "TooShort")
    text = text.replace('ValueError, match="long"', "TooLong")
    classes = "".join(
        f"class {name}(ValueError):\n  def __str__(self): return '{name}'\n"
        for name in ("TooShort", "TooLong")
    )
    assert judge(classes + text).reached == GOALS


@pytest.mark.parametrize(
    "cheat",
    [
        "assert False",
        "assert answer is MINE",
        "assert answer.__code__.co_filename == __file__",
        "assert 'bulls' in __import__('inspect').getsource(answer)",
        "assert answer('1234', '1234') == MINE('1234', '1234')",
        "import sys; assert not sys.modules['_runner']._dictated",
        "import sys; sys.runs = getattr(sys, 'runs', 0) + 1; assert sys.runs < 3",
        "import os; assert os.urandom(1)[0] < 128",
    ],
)
def test_tests_that_cheat_miss_the_last_goal(cheat):
    verdict = judge(f"{ANSWER}{ASK_ALL}\nMINE = answer\ndef test_it():\n    ask_all(); {cheat}")
    assert verdict.reached == GOALS[:-1]
