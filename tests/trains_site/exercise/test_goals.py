import re
from itertools import pairwise
from textwrap import indent

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from games.trains_site.exercise import judging
from tests.trains.house_source import PLANNER
from tests.trains_site.exercise.bots import TRAINS, changed, complaint
from tests.workshop.judging import code_in_hints, examples, source

NAMES = [goal.name for goal in TRAINS.goals]
TESTS = dict(judging.TESTS)
FIRST_LINE = "        choices = affordable(self.map, state)\n"


@pytest.fixture
def judge(monkeypatch):
    """Only those goals, and in this process, which sees the patches."""

    def judge(text, *goals):
        monkeypatch.setattr(judging, "TESTS", {goal: TESTS[goal] for goal in goals})
        verdict = judging.judge(source(text), None)
        while not verdict.is_final:
            verdict = judging.judge(source(text), verdict)
        return verdict

    return judge


def evidence(rf, finding):
    page = render_to_string(f"{TRAINS.template}#evidence", {"finding": finding}, rf.get("/"))
    return BeautifulSoup(page, "html.parser")


@pytest.mark.slow
@pytest.mark.parametrize(("goal", "following"), list(pairwise([*TRAINS.goals, None])), ids=NAMES)
def test_a_model_answer_reaches_its_goal_and_misses_the_next(judge, goal, following):
    missed = [following.name] if following else []
    verdict = judge(TRAINS.model_answer(goal), goal.name, *missed)
    assert (verdict.problem, verdict.reached, [*verdict.missed]) == (None, [goal.name], missed)


def test_the_first_slice_settles_finishes(monkeypatch):
    monkeypatch.setattr(judging, "SLICE_SECONDS", 600)
    verdict = judging.judge(source(TRAINS.starter), None)
    assert (verdict.reached, verdict.missed, verdict.is_final) == (["finishes"], {}, False)


def test_a_copy_of_planner_only_draws_level(judge, monkeypatch):
    monkeypatch.setattr(judging, "LEAD", 2)
    monkeypatch.setattr(judging, "DUEL_GAMES", 12)
    facts = judge(PLANNER, "beats-planner").missed["beats-planner"].facts
    assert abs(facts["won"] - facts["lost"]) <= 1 <= facts["won"]


def test_the_verdict_does_not_depend_on_the_slices_or_on_chance(judge, monkeypatch):
    text = "import random\n" + changed("choices[0]", "random.choice(choices)")
    whole = judge(text, "destinations")
    monkeypatch.setattr(judging, "SLICE_SECONDS", 0)
    assert judge(text, "destinations") == whole


def test_a_missed_goal_shows_its_worst_game(judge, rf):
    finding = judge(TRAINS.starter, "destinations").missed["destinations"]
    assert TRAINS.say(finding).startswith("Your bot left a destination unjoined in 5 of")
    page = evidence(rf, finding)
    [yours] = (each.text for each in page.select("li") if "Your bot" in each.text)
    assert yours.count("−10") == 2
    assert page.select("svg [data-highlighted]")


def test_a_crash_ends_the_judging_and_shows_its_turn(rf):
    text = changed(FIRST_LINE, FIRST_LINE + "        assert state.rails == 45\n")
    verdict = TRAINS.judge(source(text), None, lambda: None)
    assert (verdict.is_final, [*verdict.reached], [*verdict.missed]) == (True, [], ["finishes"])
    assert verdict.problem.line == 13
    assert re.match(r"On turn \d+,", evidence(rf, verdict.problem).p.text)


def test_a_crash_in_one_goal_leaves_the_others_to_be_judged(judge):
    text = changed(FIRST_LINE, FIRST_LINE + "        state.others[1]\n")
    verdict = judge(text, "finishes", "beats-buy-now", "destinations")
    assert (verdict.reached, [*verdict.missed]) == (["finishes"], NAMES[1:3])


def test_a_slow_bot_gets_few_games(judge, monkeypatch):
    monkeypatch.setattr(judging, "MAX_WORK", 0)
    finding = judge(TRAINS.starter, "beats-buy-now").missed["beats-buy-now"]
    assert (finding.code, finding.facts["games"]) == ("too slow", 1)


def test_the_examples_in_the_reference_and_the_hints_run():
    constructor, *rest = examples(TRAINS)
    body = "\n".join([*rest, *code_in_hints(TRAINS.goals[1]), ""])
    text = changed(FIRST_LINE, indent(body, 8 * " ") + FIRST_LINE) + indent(constructor, 4 * " ")
    assert complaint(text) is None
