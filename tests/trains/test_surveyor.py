from random import Random

import pytest

from benchmarks.surveyor import DUEL, play
from games.trains.cards import Hand
from games.trains.generator import random_map
from games.trains.map import Destination
from games.trains.player import MORE_CARDS, PlayerState
from games.trains.strategies.surveyor import Surveyor
from tests.trains.random_tables import ejections_at_a_random_table
from tests.trains.scenery import LINE, line, link, links, map_of

# These keep the map open: with few connections left, Surveyor takes what it can.
ELSEWHERE = [f"M{number} N{number} 5 white" for number in range(20)]
RIVAL_OUT_OF_RAILS = line("abcdefghij").connections


def surveyor(*connections):
    return Surveyor(map_of(links(*connections, *ELSEWHERE)), "written")


def holding(cards, *, bound_for=(), owns=(), rails=45, rival=()):
    destinations = tuple(Destination(*pair) for pair in bound_for)
    return PlayerState(destinations, rails, cards, links(*owns), (rival,))


def test_it_keeps_destinations_that_lie_on_one_line():
    offered = [Destination(*pair) for pair in ("AB", "AZ", "BY", "XZ", "YZ")]
    assert Surveyor(LINE, "written").keep(offered) == (("X", "Z"), ("Y", "Z"))


def test_it_builds_for_a_destination_at_once():
    player = surveyor("A B 3 red", "X Y 4 blue")
    assert player.play(holding(Hand(blue=4, red=5), bound_for=["XY"])) == link("X Y 4 blue")


def test_it_goes_round_what_another_took():
    player = surveyor("X Y 4 blue", "X Z 5 green", "Y Z 5 red")
    state = holding(Hand(blue=4, red=5), bound_for=["XY"], rival=links("X Y 4 blue"))
    assert player.play(state) == link("Y Z 5 red")


def test_it_saves_up_before_it_builds_its_line():
    player = surveyor("A B 3 red", "B C 4 red")
    assert player.play(holding(Hand(red=18), owns=["A B 3 red"])) == MORE_CARDS
    assert player.play(holding(Hand(red=20), owns=["A B 3 red"])) == link("B C 4 red")


def test_it_stops_saving_when_the_deck_is_empty():
    player, state = surveyor("A B 3 red", "B C 4 red"), holding(Hand(red=4), owns=["A B 3 red"])
    assert [player.play(state), player.play(state)] == [MORE_CARDS, link("B C 4 red")]


def test_it_looks_past_a_long_connection_that_leads_nowhere():
    owns = ["A B 5 red", "B C 5 red"]
    player = surveyor(*owns, "C D 5 red", "C E 3 red", "E F 5 blue", "F G 5 blue")
    state = holding(Hand(blue=10, red=10), owns=owns, rails=35)
    assert player.play(state) == link("C E 3 red")


def test_it_builds_the_middle_of_its_line_first():
    owns = ["B C 3 red", "D E 3 red"]
    player = surveyor(*owns, "A B 5 red", "C D 3 red", "E F 5 red")
    assert player.play(holding(Hand(red=20), owns=owns)) == link("C D 3 red")


def test_its_last_turn_is_not_spent_on_half_a_route():
    player = surveyor("A B 3 red", "B C 4 red", "X Z 3 red", "Y Z 3 red")
    state = holding(Hand(red=9), bound_for=["XY"], owns=["A B 3 red"], rival=RIVAL_OUT_OF_RAILS)
    assert player.play(state) == link("B C 4 red")


def test_spare_cards_buy_segments_anywhere():
    player = surveyor("A B 3 red")
    assert player.play(holding(Hand(white=20), owns=["A B 3 red"])).length == 5


@pytest.mark.parametrize("seed", range(16))
def test_it_is_never_ejected(seed):
    random = Random(seed)
    cities = random.randint(7, 30)
    game_map = random_map(random, cities, random.randint(cities - 1, 4 * cities))
    island = links("X Y 3 red", "Y Z 5 blue")
    game_map = map_of([*game_map.connections, *island])
    assert not ejections_at_a_random_table("Surveyor", game_map, random, seed)


def test_it_beats_planner():
    maps = [random_map(Random(seed)) for seed in range(8)]
    assert play(DUEL, maps, deals=1)["Surveyor"].against["Planner"].share > 0.5
