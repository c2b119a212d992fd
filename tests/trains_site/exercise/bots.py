"""Judging a text, as the workshop does."""

from games.sandbox import Source
from games.trains_site.exercise.exercise import Trains

TRAINS = Trains()


def source(text):
    return Source("bot.py", text.encode())


def slices(text):
    verdict = None
    while not (verdict and verdict.is_final):
        yield (verdict := TRAINS.judge(source(text), verdict, lambda: None))


def changed(old, new):
    """The starter, with one change."""
    assert old in TRAINS.starter
    return TRAINS.starter.replace(old, new)
