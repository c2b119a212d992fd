import random
import zlib
from itertools import combinations
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

import pytest
from hypothesis import given

from games.trains.drawing import palette
from games.trains.drawing.geometry import Box
from games.trains.drawing.playing import show_game
from games.trains.drawing.svg import draw_map
from games.trains.map import City, Connection, Map
from tests.trains.drawing.maps import SAMPLE, Layout, any_map, map_with, quick

STYLESHEET = Path(__file__).parents[3] / "static" / "trains_site" / "board" / "map.css"


def part(group: Element, name: str) -> Element:
    [found] = group.findall(f".//*[@class='map-{name}']")
    return found


def piece(picture: Element, kind: str, index: int) -> Element:
    [found] = picture.findall(f"*[@data-{kind}='{index}']")
    return found


def test_the_picture_has_a_name_and_scales_to_its_container() -> None:
    picture = fromstring(draw_map(SAMPLE))
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert picture.get("role") == "img"
    assert picture.get("aria-label") == "Map of 20 cities and 40 connections"
    assert {"viewBox", "width", "height"} & set(picture.keys()) == {"viewBox"}


def test_it_has_nothing_that_a_strict_policy_or_a_second_picture_would_mind() -> None:
    elements = list(fromstring(draw_map(SAMPLE, in_play=True)).iter())
    tags = {element.tag.partition("}")[2] for element in elements}
    assert tags == {"svg", "title", "g", "rect", "circle", "path", "text"}
    assert not {"style", "id", "href"} & {key for element in elements for key in element.attrib}


def test_each_connection_shows_its_length_and_spells_its_colour() -> None:
    picture = fromstring(draw_map(SAMPLE))
    for index, (_, _, length, colour) in enumerate(SAMPLE.connections):
        group = piece(picture, "connection", index)
        assert part(group, "segments").attrib["d"].count("Z") == length
        assert part(group, "letters").text == colour[0].upper() * length


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ('<script>"&', '<script>"&'),
        ("東京 Київ القاهرة", "東京 Київ القاهرة"),
        ("a\x00\x1b\ud800\uffffz", "a\ufffd\ufffd\ufffd\ufffdz"),
    ],
    ids=["markup", "other scripts", "forbidden in XML"],
)
def test_a_name_stays_text(name: str, shown: str) -> None:
    cities = (City("!", 0, 0), City(name, 9, 9))
    drawn = draw_map(Map(10, 10, cities, (Connection("!", name, 3, "red"),)))
    assert part(piece(fromstring(drawn.encode()), "city", 1), "name").text == shown


def test_a_map_without_cities_says_so() -> None:
    assert part(fromstring(draw_map(map_with({}))), "notice").text == "No cities"


def test_in_play_a_connection_has_a_hidden_train_with_an_emblem_on_each_wagon() -> None:
    picture = fromstring(draw_map(SAMPLE, in_play=True))
    for index, connection in enumerate(SAMPLE.connections):
        train = part(piece(picture, "connection", index), "train")
        assert train.get("display") == "none"
        assert part(train, "cars").attrib["d"].count("Z") == connection.length
        assert len(train.findall("{*}rect")) == connection.length - 1


def test_only_the_chosen_pieces_are_owned_highlighted_and_marked() -> None:
    picture = fromstring(show_game(draw_map(SAMPLE, in_play=True), {3: 5}, [7], [2]))
    assert picture.findall("*[@data-owner]") == [piece(picture, "connection", 3)]
    assert piece(picture, "connection", 3).get("data-owner") == "5"
    assert picture.findall("*[@data-highlighted]") == [piece(picture, "connection", 7)]
    assert picture.findall("*[@data-marked]") == [piece(picture, "city", 2)]


@quick
@given(any_map())
def test_any_map_is_well_formed_and_inside_its_picture(game_map: Map) -> None:
    picture = fromstring(draw_map(game_map, in_play=True))
    left, top, width, height = map(float, picture.attrib["viewBox"].split())
    frame = Box(left, top, left + width, top + height)
    layout = Layout(game_map)
    points = [corner for box in layout.boxes() for corner in box.corners]
    points += [middle for track in layout.tracks.values() for middle in track.middles()]
    assert all(frame.nearest_to(point) == point for point in points)


def test_the_biggest_map_is_drawn_whole_and_stays_light() -> None:
    dice = random.Random(1)
    cities = tuple(City(f"{n:03}", dice.randint(0, 800), dice.randint(0, 800)) for n in range(500))
    pairs = sorted(dice.sample(list(combinations(cities, 2)), 5000))
    connections = tuple(Connection(a.name, b.name, 3, "red") for a, b in pairs)
    drawn = draw_map(Map(800, 800, cities, connections), in_play=True)
    assert len(zlib.compress(drawn.encode())) < 1_300_000
    assert drawn.count('class="map-train"') == 5000
    assert (drawn.count("data-city="), drawn.count("data-connection=")) == (500, 5000)


def test_a_page_and_a_file_use_the_same_colours() -> None:
    rules = STYLESHEET.read_text()
    for name, colour in palette.CARDS.items():
        assert f".map-{name} {{ --map-card: {colour}; }}" in rules
