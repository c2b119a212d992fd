"""Judges and tries a text as the workshop does, with each slice stored as JSON."""

import re

import msgspec
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from games.sandbox import Source
from games.workshop.exercise import Verdict


def source(text):
    return Source("bot.py", text.encode())


def judge(exercise, text):
    verdict = None
    while not (verdict and verdict.is_final):
        verdict = exercise.judge(source(text), verdict, lambda: None)
        verdict = msgspec.json.decode(msgspec.json.encode(verdict), type=Verdict)
    return verdict


def partial(template, name, **context):
    return BeautifulSoup(render_to_string(f"{template}#{name}", context), "html.parser")


def evidence(exercise, finding):
    return partial(exercise.template, "evidence", finding=finding)


def tried(exercise, text, options):
    """The outcome, and its pane."""
    trial = exercise.trials["try"]
    outcome = trial.step(source(text), options, None, lambda: None)
    context = trial.context(options, outcome)
    return outcome, partial(trial.template, "result", run={"outcome": outcome}, **context)


def examples(exercise):
    return [each.text for each in partial(exercise.template, "reference").select(".example")]


def code_in_hints(goal):
    return re.findall(r"```\n(.*?)```", "".join(goal.hints), re.DOTALL)
