import pytest

from games.trains.map import Destinations
from tests.trains.scenery import line, links, map_of

ISLANDS = map_of(links("A C 3 red", "C E 4 blue", "B D 3 red", "B D 5 white"))


def test_destinations_are_the_joined_pairs_in_order() -> None:
    assert list(Destinations(ISLANDS)) == [("A", "C"), ("A", "E"), ("B", "D"), ("C", "E")]


def test_names_are_ordered_by_code_point() -> None:
    destinations = Destinations(line(["10", "9", "Zion", "albany"]))
    assert list(destinations)[:3] == [("10", "9"), ("10", "Zion"), ("10", "albany")]


def test_a_destination_can_be_had_by_its_position() -> None:
    destinations = Destinations(ISLANDS)
    assert [destinations[position] for position in range(4)] == list(destinations)
    with pytest.raises(IndexError):
        destinations[4]


@pytest.mark.parametrize(("cities", "count"), [(0, 0), (2, 1), (500, 124_750)])
def test_destinations_are_counted(cities: int, count: int) -> None:
    assert len(Destinations(line(f"{n:03}" for n in range(cities)))) == count


@pytest.mark.parametrize(
    ("pair", "joined"), [("AE", True), ("EA", True), ("AB", False), ("AA", False), ("AZ", False)]
)
def test_whether_two_cities_form_a_destination(pair: str, joined: bool) -> None:
    assert Destinations(ISLANDS).joins(*pair) is joined
