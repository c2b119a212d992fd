from random import Random

import pytest

from benchmarks.planner import play, wilson_interval
from games.trains.cards import Hand
from games.trains.generator import random_map
from games.trains.map import Destination
from games.trains.player import MORE_CARDS, PlayerState
from games.trains.strategies.planner import Planner
from tests.trains.random_tables import ejections_at_a_random_table
from tests.trains.scenery import LINE, link, links, map_of

MAP = map_of(links("A B 3 red", "X Y 4 blue", "X Z 5 green", "Y Z 5 red", "B X 5 white"))


def planner():
    return Planner(MAP, "written")


def bound_for_y(cards, taken=()):
    return PlayerState((Destination("X", "Y"),), 45, cards, (), (links(*taken),))


def test_it_keeps_the_destinations_that_are_easiest():
    offered = [Destination(*pair) for pair in ("AM", "BZ", "KL", "KM", "NY")]
    assert Planner(LINE, "written").keep(offered) == (("K", "L"), ("K", "M"))


def test_it_builds_towards_its_destination():
    assert planner().play(bound_for_y(Hand(blue=4, red=5))) == link("X Y 4 blue")


def test_it_goes_round_what_another_took():
    state = bound_for_y(Hand(blue=4, red=5), taken=["X Y 4 blue"])
    assert planner().play(state) == link("Y Z 5 red")


def test_it_saves_for_its_route_until_the_deck_is_empty():
    player, state = planner(), bound_for_y(Hand(red=4), taken=["X Y 4 blue"])
    assert [player.play(state), player.play(state)] == [MORE_CARDS, link("A B 3 red")]


def test_while_the_map_is_open_its_route_comes_before_anything_else():
    others = [f"M{number} N{number} 5 red" for number in range(20)]
    player = Planner(map_of(links("X Y 4 blue", *others)), "written")
    assert player.play(bound_for_y(Hand(red=5))) == MORE_CARDS


def test_spare_cards_go_on_the_longest_path():
    state = PlayerState((), 40, Hand(red=5), links("B X 5 white"), ((),))
    assert planner().play(state) == link("A B 3 red")


@pytest.mark.parametrize("seed", range(20))
def test_it_is_never_ejected(seed):
    random = Random(seed)
    cities = random.randint(7, 30)
    game_map = random_map(random, cities, random.randint(cities - 1, 4 * cities))
    assert not ejections_at_a_random_table("Planner", game_map, random, seed)


def test_it_wins_most_of_the_benchmarks_first_games():
    assert [play("Planner", seed) for seed in range(40)].count("won") >= 30


def test_the_confidence_interval_is_wilsons():
    assert wilson_interval(85, 100) == pytest.approx((0.7672, 0.9069), abs=1e-4)


def test_it_does_not_plan_again_for_cards_that_it_could_never_spend(monkeypatch):
    player, plans = planner(), []
    plan = player._plan
    monkeypatch.setattr(player, "_plan", lambda *given: plans.append(given) or plan(*given))
    state = bound_for_y(Hand(), taken=["X Y 4 blue"])._replace(rails=3)
    moves = {player.play(state._replace(cards=Hand(blue=count))) for count in range(6, 200, 2)}
    assert (moves, len(plans)) == ({MORE_CARDS}, 1)
    assert player.play(state._replace(cards=Hand(blue=200, red=3))) == link("A B 3 red")
