import random
from itertools import combinations
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

import pytest
from hypothesis import given

from games.trains.drawing import draw_map, palette
from games.trains.drawing.geometry import Box
from games.trains.map import City, Connection, Map
from tests.trains.drawing.maps import SAMPLE, Layout, any_map, map_with, quick

STYLESHEET = Path(__file__).parents[3] / "static" / "tournaments" / "map.css"


def part(group: Element, name: str) -> Element:
    [found] = group.findall(f".//*[@class='map-{name}']")
    return found


def piece(picture: Element, kind: str, index: int) -> Element:
    [found] = picture.findall(f"*[@data-{kind}='{index}']")
    return found


def is_shown(element: Element) -> bool:
    return element.get("display") != "none"


def test_the_picture_has_a_name_and_scales_to_its_container() -> None:
    picture = fromstring(draw_map(SAMPLE))
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert picture.get("role") == "img"
    assert picture.get("aria-label") == "Map of 20 cities and 40 connections"
    assert {"viewBox", "width", "height"} & set(picture.keys()) == {"viewBox"}


def test_it_has_nothing_that_a_strict_policy_or_a_second_picture_would_mind() -> None:
    elements = list(fromstring(draw_map(SAMPLE, owners={SAMPLE.connections[0]: 0})).iter())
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


@pytest.mark.parametrize("seat", range(8))
def test_an_owner_shows_as_a_colour_and_a_number(seat: int) -> None:
    group = piece(
        fromstring(draw_map(SAMPLE, owners={SAMPLE.connections[3]: seat})), "connection", 3
    )
    badge = part(group, "badge")
    assert group.get("data-owner") == str(seat)
    assert part(group, "segments").get("fill") == palette.SEATS[seat]
    assert is_shown(badge)
    assert [n.text for n in badge.findall("{*}text") if is_shown(n)] == [str(seat + 1)]


def test_in_play_a_free_connection_has_a_hidden_badge_ready() -> None:
    group = piece(fromstring(draw_map(SAMPLE, owners={})), "connection", 0)
    assert group.get("data-owner") is None
    assert not is_shown(part(group, "badge"))


def test_only_the_chosen_pieces_are_highlighted_and_marked() -> None:
    drawn = draw_map(SAMPLE, highlighted=[SAMPLE.connections[7]], marked=[SAMPLE.cities[2].name])
    picture = fromstring(drawn)
    for kind, state, sign, index in [
        ("connection", "highlighted", "glow", 7),
        ("city", "marked", "mark", 2),
    ]:
        showing = [g for g in picture.findall(f"*[@data-{kind}]") if is_shown(part(g, sign))]
        assert showing == picture.findall(f"*[@data-{state}]") == [piece(picture, kind, index)]


@quick
@given(any_map())
def test_any_map_is_well_formed_and_inside_its_picture(game_map: Map) -> None:
    picture = fromstring(draw_map(game_map, owners=dict.fromkeys(game_map.connections, 7)))
    left, top, width, height = map(float, picture.attrib["viewBox"].split())
    frame = Box(left, top, left + width, top + height)
    layout = Layout(game_map)
    points = [corner for box in layout.boxes() for corner in box.corners]
    points += [middle for track in layout.tracks.values() for middle in track.middles()]
    assert all(frame.nearest_to(point) == point for point in points)


def test_the_biggest_map_is_drawn_whole() -> None:
    dice = random.Random(1)
    cities = tuple(City(f"{n:03}", dice.randint(0, 800), dice.randint(0, 800)) for n in range(500))
    pairs = sorted(dice.sample(list(combinations(cities, 2)), 5000))
    connections = tuple(Connection(a.name, b.name, 3, "red") for a, b in pairs)
    drawn = draw_map(Map(800, 800, cities, connections))
    assert (drawn.count("data-city="), drawn.count("data-connection=")) == (500, 5000)


def test_a_page_and_a_file_use_the_same_colours() -> None:
    rules = STYLESHEET.read_text()
    for seat, colour in enumerate(palette.SEATS):
        assert f"--seat-{seat}: {colour};" in rules
    for name, colour in palette.CARDS.items():
        assert f".map-{name} {{ --map-card: {colour}; }}" in rules
