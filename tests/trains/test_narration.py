from typing import get_args

import pytest

from games.trains import events
from games.trains.events import Fault
from games.trains.manager import Stop
from games.trains.map import Connection, Destination
from games.trains.narration import narrate, narrate_ejection, narrate_stop

KEPT = Destination("Bern", "Oslo"), Destination("Riga", "Rome")
RESULTS = events.DestinationScore(KEPT[0], True, 10), events.DestinationScore(KEPT[1], False, -10)


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (events.Began(("Ann", "Bo", "Cy"), 250), "Ann, Bo and Cy sit down to a deck of 250 cards."),
        (
            events.SetUp("Ann", 45, ("red", "blue", "red", "red"), KEPT),
            "Ann gets 45 rails and 4 cards (3 red, 1 blue), and keeps Bern – Oslo and Riga – Rome.",
        ),
        (events.Drew("Ann", ("red", "red")), "Ann draws 2 red cards."),
        (events.Drew("Ann", ("red", "blue")), "Ann draws 2 cards (1 red, 1 blue)."),
        (events.Passed("Ann"), "Ann asks for cards, but the deck has too few."),
        (
            events.Acquired("Ann", Connection("Bern", "Rome", 4, "white")),
            "Ann acquires Bern – Rome for 4 white cards.",
        ),
        (events.LastRound("Ann", ("Bo",)), "Ann is almost out of rails. Bo gets one more turn."),
        (events.LastRound("Ann", ()), "Ann is almost out of rails. Nobody gets another turn."),
        (
            events.Ejected(
                "Ann", "play", 3, "illegal move", Fault("in words", "A – B", detail="It is owned.")
            ),
            "Ann made an illegal move on its turn: “A – B”. It is owned. Ann is out.",
        ),
        (events.Ended("nobody left"), "Nobody is left, so the game is over."),
        (
            events.Scored("Ann", 7, RESULTS, (), 20, 27),
            "Ann scores 27: 7 for segments, +10 for making Bern – Oslo, "
            "−10 for missing Riga – Rome and +20 for the longest path.",
        ),
        (events.Ranked((("Ann",), ("Bo",))), "Ann wins."),
        (events.Ranked((("Ann", "Bo"),)), "Ann and Bo share the win."),
        (events.Ranked(((), ("Bo",))), "Nobody wins."),
        (events.Ranked(()), "Nobody wins."),
    ],
)
def test_each_event_has_its_sentence(event, sentence):
    assert narrate(event) == sentence


def test_every_fault_in_every_call_reads_differently():
    cases = [(call, kind) for call in get_args(events.Call) for kind in get_args(events.FaultKind)]
    told = {
        narrate_ejection(events.Ejected("Ann", call, 1, kind, Fault("late")))
        for call, kind in cases
    }
    assert len(told) == len(cases)


def test_every_stop_reads_differently():
    assert len(set(map(narrate_stop, get_args(Stop)))) == len(get_args(Stop))


def events_naming(name):
    places = (Destination(name, name),) * 2
    return [
        events.Began((name, name), 250),
        events.SetUp(name, 45, ("red",) * 4, places),
        events.Drew(name, ("red", "red")),
        events.Passed(name),
        events.Acquired(name, Connection(name, name, 4, "white")),
        events.LastRound(name, (name,)),
        events.Ejected(name, "play", 3, "illegal move", Fault("in words", name, detail=name)),
        events.Ejected(name, "play", 3, "time-out", Fault("late", name)),
        events.Scored(name, 7, (events.DestinationScore(places[0], True, 10),), (), 0, 17),
        events.Ranked(((name,),)),
    ]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë", "Zoë"),
        ("Ann\u202e", r"Ann\u202e"),
        ("\u2069\u2067\u200f\u2029", r"\u2069\u2067\u200f\u2029"),
        ("דנה", "\u2068דנה\u2069"),
    ],
)
def test_a_name_cannot_turn_the_sentence_around(name, shown):
    for event, plain in zip(events_naming(name), events_naming("NAME"), strict=True):
        assert narrate(event) == narrate(plain).replace("NAME", shown)
