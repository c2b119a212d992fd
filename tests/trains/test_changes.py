"""A plug-in is sent changes, and must see just the states that a house strategy does."""

import pickle
from random import Random

from games.trains import roster, rules, state
from games.trains.generator import random_map
from games.trains.manager import Tournament
from games.trains.plugins.changes import change_to, changed

ENTRANTS = [("Ann", "Planner"), ("Bob", "Buy-Now"), ("Cy", "Cheat"), ("Di", "Hold-10")]


def anns_states():
    with roster.open_players(ENTRANTS, random_map(Random(1))) as players:
        (table,) = Tournament(players, None, seed=1).play()
    assert table.ejections
    game = state.Game()
    for event in table.events:
        game = state.apply(game, event)
        if game.seat("Ann") and game.seat("Ann").destinations:
            yield rules.player_state(game, "Ann")


def test_any_state_follows_from_any_other():
    states = list(anns_states())
    last = seen = None
    for now in [*states, *Random(1).sample(states, len(states))]:
        seen = changed(seen, pickle.loads(pickle.dumps(change_to(now, last))))
        assert repr(seen) == repr(now)  # with the same types, all the way down
        last = now


def test_a_change_is_far_shorter_than_the_state():
    *_, last, now = anns_states()
    assert 5 * len(pickle.dumps(change_to(now, last))) < len(pickle.dumps(now))
