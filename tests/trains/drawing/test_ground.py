import gzip
import re
import subprocess
import sys
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest

from games.trains.drawing.geometry import Point
from games.trains.drawing.ground import Pin
from games.trains.drawing.land.lines import Shore
from games.trains.drawing.land.scenery import ON_THE_SHORE
from games.trains.drawing.sheet import draw_sheet
from games.trains.drawing.stations import place_stations
from games.trains.drawing.svg import draw_map
from tests.trains.drawing.maps import map_with

# Each city's x, y, latitude and longitude.
CHANNEL = {"London": (100, 0, 51.51, -0.13), "Lille": (500, 200, 50.63, 3.06)}
CHANNEL["Caen"] = (70, 480, 49.18, -0.37)
FIJI = {"Noumea": (0, 400, -22.27, 166.45), "Suva": (400, 200, -18.14, 178.44)}
FIJI["Apia"] = (800, 0, -13.83, -171.77)
AT_SEA = {"Atlantis": (0, 0, 35, -40), "Lyonesse": (500, 300, 33, -36)}
AWKWARD = {
    "the poles": {"N": (0, 0, 90, 0), "S": (0, 800, -90, 0), "E": (800, 400, 0, 180)},
    "one place twice": {**CHANNEL, "Soho": (300, 20, 51.51, -0.13)},
    "a row": {f"T{n}": (n * 100, 0, 55, n * 3) for n in range(6)},
    "the fjords": {"Alert": (700, 0, 82.5, -62.3), "Inuvik": (0, 500, 68.4, -133.7)},
}


def pinned(cities):
    game_map = map_with({name: city[:2] for name, city in cities.items()})
    return game_map, [Pin(*city) for city in cities.values()]


def outline(svg, name):
    paths = (each for each in fromstring(svg).findall(".//{*}path"))
    return "".join(
        each.get("d") for each in paths if f"map-{name}" in each.get("class", "").split()
    )


def shore(svg, name="land"):
    rings = (re.findall(r"-?\d+", ring) for ring in outline(svg, name).split("M")[1:])
    return Shore([np.array(ring, float).view(complex).cumsum() for ring in rings])


def test_the_channel_lies_between_london_and_caen():
    game_map, pins = pinned(CHANNEL)
    svg, spots = draw_map(game_map, pins), place_stations(game_map)
    assert all(map(shore(svg).encloses, spots.values()))
    assert not shore(svg).encloses((spots["London"] + spots["Caen"]) / 2)
    assert "Natural Earth" in svg


def test_a_lake_is_water():
    game_map, pins = pinned({"Duluth": (0, 200, 46.8, -92.2), "Wawa": (800, 0, 48, -84.7)})
    middle = sum(place_stations(game_map).values()) / 2
    assert not shore(draw_map(game_map, pins)).encloses(middle)


def test_real_islands_lie_on_both_sides_of_the_date_line():
    game_map, pins = pinned(FIJI)
    land = shore(draw_map(game_map, pins))
    assert all(land.distance(spot) < ON_THE_SHORE for spot in place_stations(game_map).values())


def test_a_city_at_sea_gets_an_island():
    game_map, pins = pinned(AT_SEA)
    islets = shore(draw_map(game_map, pins), "islets")
    assert all(map(islets.encloses, place_stations(game_map).values()))


@pytest.mark.parametrize("cities", AWKWARD.values(), ids=AWKWARD)
def test_awkward_places_stand_on_land_of_a_bounded_size(cities):
    game_map, pins = pinned(cities)
    svg = draw_map(game_map, pins)
    land, islets = shore(svg), shore(svg, "islets")
    for spot in place_stations(game_map).values():
        assert land.encloses(spot) or islets.encloses(spot) or land.distance(spot) < 13
    assert len(gzip.compress(svg.encode())) < 40_000


@pytest.mark.parametrize(
    "cities",
    [
        {"Louvre": (0, 0, 48.861, 2.336), "Bastille": (500, 200, 48.853, 2.369)},
        {"Tamanrasset": (0, 300, 22.8, 5.5), "Djanet": (500, 0, 24.6, 9.5)},
        {"Alone": (5, 5, 43.3, 5.4)},
    ],
    ids=["streets", "a desert", "one city"],
)
def test_with_no_water_to_show_the_ground_is_plain(cities):
    game_map, pins = pinned(cities)
    assert draw_map(game_map, pins) == draw_map(game_map)
    assert "Natural Earth" not in draw_map(game_map)


def test_in_the_editor_the_land_stays_put_and_a_city_moved_to_sea_gets_an_island():
    game_map, pins = pinned(CHANNEL)
    moved = map_with({"London": (85, 280)})
    before, after = draw_sheet(game_map, pins), draw_sheet(moved, pins)
    assert outline(before, "land") == outline(after, "land") != ""
    assert not outline(before, "islets")
    assert shore(after, "islets").encloses(Point(85, 280))


def test_the_commands_do_not_wait_for_numpy():
    code = "import sys, games.trains.harnesses.xvisualize; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
