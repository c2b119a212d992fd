import pytest

from games.trains.dealer import Dealer
from games.trains.events import Began, Ended, Ranked, Resigned
from games.trains.rules import Question, pending, step
from games.trains.state import Game, Seat, replay
from tests.trains.scenery import LINE, REDS, link

CONFIG = Dealer(LINE, REDS, "written", None).config()
AB = link("A B 5 red")


def last_round():
    """Cy ran low, and Ann and Bob each have a turn left."""
    seats = (Seat("Ann", rails=9), Seat("Bob", rails=9), Seat("Cy", acquired=(AB,)))
    return Game(seats, 100, turns_left=2, phase="turns", players=("Ann", "Bob", "Cy"))


@pytest.mark.parametrize(("name", "turns_left"), [("Ann", 1), ("Bob", 1), ("Cy", 2)])
def test_the_others_keep_their_last_turns(name, turns_left):
    assert replay([Resigned(name)], last_round()).turns_left == turns_left


def test_the_game_ends_when_the_last_to_move_resigns():
    events, _ = step(CONFIG, replay([Resigned("Bob")], last_round()), Resigned("Ann"))
    assert (events[1], events[-1]) == (Ended("out of rails"), Ranked((("Cy",),)))


def test_the_turns_begin_when_the_last_to_pick_resigns():
    game = replay([Began(("Ann", "Bob"), len(REDS))])
    _, game = step(CONFIG, game, CONFIG.destinations[:3])
    assert pending(step(CONFIG, game, Resigned("Bob"))[1]) == Question("Ann", "play")
