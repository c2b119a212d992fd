"""What must hold at every step of any tournament, tried on seeded random ones."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, combinations
from random import Random

import pytest

from games.trains import roster
from games.trains.dealer import Dealer
from games.trains.events import Acquired, Drew, Ejected, Event, SetUp
from games.trains.manager import Outcome, Table, Tournament
from games.trains.map import COLOURS, Connection, Map
from games.trains.referee import Referee
from games.trains.rules import RAILS, RULE_SETS
from games.trains.state import Game, apply, replay
from games.trains.storage import stored_table
from tests.trains.scenery import line, map_of

pytestmark = pytest.mark.parametrize("seed", range(25))


def random_map(random: Random) -> Map:
    cities = "ABCDEFGHIJKL"[: random.randint(7, 12)]
    slots = [(*pair, colour) for pair in combinations(cities, 2) for colour in COLOURS]
    extra = [
        Connection(first, second, random.randint(3, 5), colour)
        for first, second, colour in random.sample(slots, random.randint(0, 80))
    ]
    # The line joins all the cities, so there are always enough destinations.
    every = (*line(cities).connections, *extra)
    return map_of({(each.first, each.second, each.colour): each for each in every}.values())


def random_entrants(random: Random, count: int) -> list[tuple[str, str]]:
    strategies = roster.strategy_names() + ["Hold-10", "Buy-Now"] * 8
    return [(f"P{number}", random.choice(strategies)) for number in range(count)]


@cache
def played(seed: int) -> tuple[list[str], list[Table], Outcome]:
    random = Random(seed)
    rules = random.choice(RULE_SETS)
    entrants = random_entrants(random, random.randint(3, 30))
    with roster.open_players(entrants, random_map(random), rules) as players:
        deck = tuple(random.choices(COLOURS, k=random.choice([33, 250, 400])))
        tournament = Tournament(players, deck, rules, random.choice([None, seed]))
        return list(players), list(tournament.play()), tournament.outcome


def steps(table: Table) -> Iterator[tuple[Event, Game]]:
    """Each event, with the state after it."""
    _, *states = accumulate(table.events, apply, initial=Game())
    return zip(table.events, states, strict=True)


def test_cards_are_conserved(seed: int) -> None:
    for table in played(seed)[1]:
        deck_size = replay(table.events[:1]).cards_left
        gone, before = 0, Game()
        for event, game in steps(table):
            if isinstance(event, Acquired):
                gone += event.connection.length
            if isinstance(event, Ejected):
                gone += sum(seat.cards.size for seat in before.seats if seat.name == event.player)
            assert game.cards_left + gone + sum(seat.cards.size for seat in game.seats) == deck_size
            assert min((game.cards_left, *(min(seat.cards) for seat in game.seats))) >= 0
            before = game


def test_rails_are_conserved(seed: int) -> None:
    for table in played(seed)[1]:
        for _, game in steps(table):
            for seat in (seat for seat in game.seats if seat.destinations):
                assert 0 <= seat.rails == RAILS - sum(each.length for each in seat.acquired)


def test_no_connection_or_destination_has_two_owners(seed: int) -> None:
    for table in played(seed)[1]:
        for _, game in steps(table):
            owned = [each for seat in game.seats for each in (*seat.acquired, *seat.destinations)]
            assert len(owned) == len(set(owned))


def test_each_move_is_booked_to_the_player_who_made_it(seed: int) -> None:
    for table in played(seed)[1]:
        for event, game in steps(table):
            if isinstance(event, SetUp | Drew | Acquired):
                assert game.seats[-1].name == event.player


def test_a_tournament_ends_with_nobody_both_winner_and_misbehaver(seed: int) -> None:
    names, _, outcome = played(seed)
    listed = [*outcome.winners, *outcome.misbehavers]
    assert len(listed) == len(set(listed))
    assert set(listed) <= set(names)


def test_a_stored_table_comes_back_the_same(seed: int) -> None:
    for table in played(seed)[1]:
        # Tuples of different types can be equal, but their reprs name the types.
        assert repr(stored_table.from_bytes(stored_table.to_bytes(table))) == repr(table)


def test_replaying_the_events_gives_the_state_that_the_referee_had(seed: int) -> None:
    random = Random(seed)
    game_map = random_map(random)
    with roster.open_players(random_entrants(random, random.randint(2, 8)), game_map) as players:
        referee = Referee(players, Dealer(game_map, None, "written", seed).config())
        assert replay(referee.play()) == referee.game
