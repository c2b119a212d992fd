"""The exercise, and bots for it."""

from games.trains_site.exercise import trials
from games.trains_site.exercise.exercise import Trains
from games.trains_site.maps.gallery import EUROPE
from tests.workshop.judging import source

TRAINS = Trains()


def complaint(text):
    """Why it is ejected from a game against Buy-Now, if it is."""
    game = trials.play(source(text), EUROPE.map, 0, {"Buy-Now": None})
    return game.problem and TRAINS.say(game.problem)


def changed(old, new):
    """The starter, with one change."""
    assert old in TRAINS.starter
    return TRAINS.starter.replace(old, new)
