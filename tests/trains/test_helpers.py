import pytest

from games.trains import helpers
from games.trains.cards import Hand
from games.trains.map import City, Connection, Destination, Map
from games.trains.player import PlayerState

AB, AC = Connection("A", "B", 3, "red"), Connection("A", "C", 5, "blue")
BC, CD = Connection("B", "C", 3, "red"), Connection("C", "D", 4, "green")
MAP = Map(100, 100, tuple(City(name, x, 0) for x, name in enumerate("ABCD")), (AB, AC, BC, CD))
TRIP = Destination("A", "D")
START = PlayerState((TRIP, Destination("A", "B")), 45, Hand(red=3, blue=4), (), ((),))


def test_neighbours_lie_at_either_end():
    assert helpers.neighbours(MAP.connections, "B") == [("A", AB), ("C", BC)]


def test_affordable_is_a_list_of_what_is_free_and_paid_for():
    assert helpers.affordable(MAP, START._replace(others=((AB,),))) == [BC]
    assert helpers.affordable(MAP, START._replace(rails=2)) == []


def test_the_cheapest_route_needs_no_state_before_the_game_starts():
    assert helpers.cheapest_route(MAP, None, TRIP) == [AC, CD]


@pytest.mark.parametrize("wrong", [(TRIP, TRIP), ("A", "Nowhere")])
def test_what_is_no_destination_is_not_called_cut_off(wrong):
    with pytest.raises(ValueError, match="two cities of the map"):
        helpers.cheapest_route(MAP, START, wrong)


def test_the_cheapest_route_has_only_what_is_still_needed():
    def route(**owned):
        return helpers.cheapest_route(MAP, START._replace(**owned), TRIP)

    assert route() == [AC, CD]
    assert route(acquired=(AB,)) == [BC, CD]
    assert route(others=((AC,),)) == [AB, BC, CD]
    assert route(acquired=(AC, CD)) == []
    assert route(others=((CD,),)) is None


def test_the_score_counts_the_bonus_only_while_nobody_has_a_longer_path():
    assert helpers.score(START) == -20
    assert helpers.score(START._replace(acquired=(AB,))) == 3 + 10 - 10 + 20
    assert helpers.score(START._replace(acquired=(AB,), others=((AC,),))) == 3 + 10 - 10
