from itertools import combinations

import pytest

from games.trains.input import Question, Source
from games.trains.input.writing import map_to_text
from games.trains.map import networks
from games.trains_site.maps.advice import advise
from games.trains_site.maps.editing import segments_by_colour
from games.trains_site.maps.layout import distance
from games.trains_site.maps.network import map_of
from games.trains_site.maps.towns import Town
from tests.trains_site.maps.places import scattered

LISTS = {
    "two": scattered(2),
    "a few": scattered(7),
    "a region": scattered(25),
    "many": scattered(70),
    "a row": [Town(f"T{n}", 10, n) for n in range(12)],
    "a column": [Town(f"T{n}", n, 10) for n in range(12)],
    "a grid": [Town(f"T{n}", n // 5, n % 5) for n in range(25)],
    "one spot": [Town(f"T{n}", 10, 10) for n in range(9)],
    "suburbs": [Town("Far", -40, 170), *(Town(f"T{n}", n % 4 / 99, n / 99) for n in range(15))],
    "the poles": [Town("N", 90, 0), Town("S", -90, 0), Town("E", 0, 180), Town("W", 0, -180)],
}


@pytest.fixture(scope="module", params=LISTS)
def made(request):
    towns = LISTS[request.param]
    return {town.name: town for town in towns}, map_of(towns)


def crosses(a, b, c, d):
    def side(p, q, r):
        return ((q - p).conjugate() * (r - p)).imag

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def test_the_commands_read_it_without_a_notice(made):
    question = Question(Source("", map_to_text(made[1]).encode()))
    assert (question.xvisualize(), question.notices) == (made[1], ())


def test_it_is_one_network_without_crossings(made):
    towns, game_map = made
    assert {*next(iter(networks(game_map.connections).values()))} == {*towns}
    spots = {name: complex(x, y) for name, x, y in game_map.cities}
    lines = {(spots[link.first], spots[link.second]) for link in game_map.connections}
    assert not any(crosses(*one, *other) for one, other in combinations(lines, 2))


def test_north_is_up(made):
    towns, game_map = made
    for higher, lower in combinations(sorted(game_map.cities, key=lambda city: city.y), 2):
        assert higher.y == lower.y or towns[higher.name].latitude >= towns[lower.name].latitude


def test_a_longer_way_is_never_a_shorter_connection(made):
    towns, game_map = made
    ways = sorted(
        (round(distance(towns[a], towns[b]), 6), n) for a, b, n, _ in game_map.connections
    )
    assert [length for _, length in ways] == sorted(length for _, length in ways)


def test_the_colours_are_in_balance(made):
    track = segments_by_colour(made[1]).values()
    assert max(track) - min(track) <= 8


def test_the_order_of_the_towns_does_not_matter():
    assert map_of(scattered(15)) == map_of(scattered(15)[::-1])


def test_the_180th_meridian_is_no_edge():
    towns = [Town("Apia", -13.8, -171.8), Town("Noumea", -22.3, 166.5), Town("Suva", -18.1, 178.4)]
    eastwards = sorted(map_of(towns).cities, key=lambda city: city.x)
    assert [city.name for city in eastwards] == ["Noumea", "Suva", "Apia"]


def test_twenty_towns_make_a_faultless_map_for_three():
    advice = advise(map_of(scattered(20)))
    assert (3 in advice.players, advice.faults) == (True, ())
