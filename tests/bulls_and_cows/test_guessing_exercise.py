import pytest
from django.http import QueryDict
from msgspec import msgpack

from games.bulls_and_cows import rules
from games.bulls_and_cows.exercises.guessing.bot import ask_guess
from games.bulls_and_cows.exercises.guessing.definition import BullsAndCows
from games.bulls_and_cows.exercises.guessing.judge import FIRST_SECRETS, secrets
from games.workshop.exercise import Verdict
from tests import pages
from tests.workshop.author import Author, waiting
from tests.workshop.judging import evidence, examples, judge, source, tried

EXERCISE = BullsAndCows()
NAMES = [goal.name for goal in EXERCISE.goals]
ANSWERS = {goal.name: EXERCISE.model_answer(goal) for goal in EXERCISE.goals}
AFTER_THE_FIRST_SECRETS = Verdict(
    facts={"counts": [5] * FIRST_SECRETS, "openings": {}, "seconds": 0}, is_final=False
)
# It narrows a list as the game goes on, and never fills it again.
NARROWING = f"""{EXERCISE.starter}
def guess(history):
    if history:
        code, bulls, cows = history[-1]
        CODES[:] = [each for each in CODES if answer(each, code) == (bulls, cows)]
    return CODES[0]
"""


@pytest.mark.parametrize(
    "count", [1, *(pytest.param(count, marks=pytest.mark.slow) for count in (2, 3, 4))]
)
def test_a_model_answer_reaches_its_goal_and_misses_the_next(count):
    verdict = judge(EXERCISE, ANSWERS[NAMES[count - 1]])
    assert (verdict.reached, set(verdict.missed)) == (NAMES[:count], set(NAMES[count:]))
    for finding in verdict.missed.values():
        assert finding.facts["secret"] in secrets()[:FIRST_SECRETS]
        assert finding.facts["secret"] in EXERCISE.say(finding)


@pytest.mark.parametrize("ending", ["return 1 / 0", "return 1"])
def test_a_failure_on_the_other_secrets_takes_no_goal_back(ending):
    text = f"def guess(history):\n    {ending}\n"
    verdict = EXERCISE.judge(source(text), AFTER_THE_FIRST_SECRETS, lambda: None)
    assert (verdict.reached, verdict.missed["plans-ahead"].line) == (NAMES[:3], 2)


@pytest.mark.django_db
def test_the_first_goals_are_shown_while_the_last_is_judged(client):
    ann = Author(client, "bulls-and-cows")
    ann.press("", NARROWING)
    ann.bot.versions.update(verdict_data=msgpack.encode(AFTER_THE_FIRST_SECRETS))
    [(kind, job)] = waiting()
    kind.run(*job.arguments)
    page = ann.page()
    assert pages.text(page, "#goals-pane .standing").endswith("3 of 4 goals")
    assert "still being checked" in pages.text(page, "#goal-plans-ahead.next")
    assert int(pages.text(page, "#secrets-played").split()[0]) > FIRST_SECRETS


def test_the_starter_is_shown_a_guess_that_could_not_be_the_secret():
    verdict = judge(EXERCISE, EXERCISE.starter)
    assert verdict.reached == ["legal"]
    page = evidence(EXERCISE, verdict.missed["cracks"])
    assert len(page.select(".bot-guesses li")) == 40
    assert "0124 could not be the secret: 0123 would then have got 3 bulls" in page.text


def test_a_random_bot_gets_one_verdict_with_its_prints():
    [text] = examples(EXERCISE)
    verdict = judge(EXERCISE, text)
    assert verdict == judge(EXERCISE, text)
    assert len(evidence(EXERCISE, verdict.missed["cracks"]).select(".output")) == 39


def test_nothing_is_kept_from_one_game_to_the_next():
    text = """
calls = []
def guess(history):
    calls.append(0)
    assert len(calls) == len(history) + 1
    return "0123"
"""
    assert judge(EXERCISE, text).reached == ["legal"]


@pytest.mark.parametrize("module", ["smart_guy", "exercises.guessing.judge"])
def test_neither_the_solver_nor_the_secrets_can_be_imported(module):
    assert judge(EXERCISE, f"import games.bulls_and_cows.{module}\n").problem.line == 1


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("1234", "the number 1234. Return text"),
        ('"1123"', "must be different"),
        ('"123"', "exactly four digits"),
        ('"12345"', "exactly four digits"),
        ('"12a4"', "only the digits"),
        ('"1 2 3 4"', "with no spaces"),
        ("[1, 2, 3, 4]", "one piece of text"),
        ("True", "four digits as text"),
    ],
)
def test_a_guess_against_the_rules_is_shown_with_its_line_and_game(answer, words):
    text = f'def guess(history):\n    if history:\n        return {answer}\n    return "0123"\n'
    verdict = judge(EXERCISE, text)
    finding = verdict.missed["legal"]
    assert (verdict.reached, finding.line) == ([], 3)
    assert words in EXERCISE.say(finding)
    page = evidence(EXERCISE, finding)
    assert (len(page.select("li")), page.select(".bot-secret")) == (2, [])


def test_a_bot_that_keeps_state_in_a_game_plays_a_person_as_it_plays_a_try():
    outcome, page = tried(EXERCISE, NARROWING, {"secret": "0395"})
    guesses = [call["guess"] for call in outcome.facts["calls"]]
    assert page.h3.text == f"Cracked in {len(guesses)} guesses"
    history = [rules.Turn(guess, rules.answer("0395", guess)) for guess in guesses[:-1]]
    assert ask_guess(source(NARROWING), history, lambda: None) == "0395"


def test_try_takes_a_secret_or_chooses_one():
    def form(query):
        return EXERCISE.trials["try"].form(None, "", QueryDict(query))

    chosen, random = form("secret=0395"), form("secret=")
    assert chosen.is_valid()
    assert random.is_valid()
    assert chosen.cleaned_data == {"secret": "0395"}
    assert rules.read_code(random.cleaned_data["secret"])
    assert "repeated digit" in form("secret=1123").errors["secret"][0]
