"""A game can wait: its log is all that it needs to go on."""

from itertools import accumulate
from random import Random

import pytest

from games.trains.dealer import Dealer
from games.trains.events import Began, Ejected, LastRound, Ranked
from games.trains.manager import Table
from games.trains.map import COLOURS
from games.trains.player import MORE_CARDS
from games.trains.referee import Referee
from games.trains.rules import (
    RULE_SETS,
    IllegalMove,
    Question,
    legal_actions,
    objection,
    pending,
    player_state,
    step,
)
from games.trains.state import Game, apply, replay
from games.trains.storage import stored_table
from tests.trains.scenery import LINE, REDS, link, only
from tests.trains.test_random_tournaments import random_map

CONFIG = Dealer(LINE, REDS, "written", None).config()
SEEDS = range(12)


class Forgetful:
    """Keeps no notes, so a new one plays on as the old would have. It fails now and then."""

    def __init__(self, seed, game_map):
        self._seed, self._map = seed, game_map

    def setup(self, game_map, rails, cards):
        self._chance(0.05, cards)

    def pick(self, offered):
        return self._chance(0.05, offered).sample(offered, 3)

    def play(self, state):
        random = self._chance(0.003, state)
        cheats = random.random() < 0.003
        return link("A Z 3 red") if cheats else random.choice(legal_actions(self._map, state))

    def more(self, cards):
        self._chance(0.005, cards)

    def win(self, won):
        self._chance(0.2, won)

    def close(self):
        pass

    def _chance(self, of_failing, told):
        random = Random(f"{self._seed} {told}")
        if random.random() < of_failing:
            raise RuntimeError
        return random


def new_game(seed):
    random = Random(seed)
    deck = tuple(random.choices(COLOURS, k=random.choice([40, 120])))
    config = Dealer(random_map(random), deck, random.choice(RULE_SETS), seed).config()
    names = "ABCDE"[: random.choice([1, 2, 2, 5])]
    return {name: Forgetful(f"{seed}{name}", config.map) for name in names}, config


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_stored_after_any_event_goes_on_as_if_it_had_not_stopped(seed):
    players, config = new_game(seed)
    whole = Referee(players, config).play()
    for length in range(1, len(whole) + 1):
        stored = stored_table.to_bytes(Table(1, 1, 1, tuple(players), whole[:length]))
        log = stored_table.from_bytes(stored).events
        assert repr(Referee(*new_game(seed), log=log).play()) == repr(whole)


def test_those_games_have_every_kind_of_ejection_and_a_last_round():
    events = [event for seed in SEEDS for event in Referee(*new_game(seed)).play()]
    assert {each.call for each in only(Ejected, events)} == {"setup", "pick", "play", "more", "win"}
    assert only(LastRound, events)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_legal_actions_are_those_with_no_objection(seed):
    players, config = new_game(seed)
    for game in accumulate(Referee(players, config).play(), apply, initial=Game()):
        if game.phase == "turns" and game.seats:
            state = player_state(game, game.seats[0].name)
            allowed = [
                c for c in config.map.connections if not objection(config.connections, state, c)
            ]
            assert legal_actions(config.map, state) == [*allowed, MORE_CARDS]


def test_the_caller_can_own_the_loop():
    log, asked = [Began(("Ann", "Bob"), len(REDS))], []
    while question := pending(game := replay(log)):
        asked.append(question)
        offered = CONFIG.destinations[2 * len(asked) :][:3]
        log += step(CONFIG, game, offered if question.call == "pick" else MORE_CARDS)[0]
    assert asked[1:3] == [Question("Bob", "pick"), Question("Ann", "play")]
    assert log[-1] == Ranked((("Ann", "Bob"),))
    assert replay(log).phase == "over" != replay(log[:-1]).phase
    with pytest.raises(IllegalMove, match="over"):
        step(CONFIG, replay(log), MORE_CARDS)


@pytest.mark.parametrize("action", [MORE_CARDS, link("A B 5 red")])
def test_nobody_moves_before_the_set_up(action):
    with pytest.raises(IllegalMove, match="not offered"):
        step(CONFIG, replay([Began(("Ann", "Bob"), len(REDS))]), action)


def test_destinations_are_picked_once():
    log = [Began(("Ann",), len(REDS))]
    log += step(CONFIG, replay(log), CONFIG.destinations[:3])[0]
    with pytest.raises(IllegalMove, match="no action"):
        step(CONFIG, replay(log), CONFIG.destinations[:3])
