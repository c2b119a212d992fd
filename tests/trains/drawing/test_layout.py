from itertools import combinations, pairwise, product
from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given

from games.trains.drawing.geometry import Box, Point
from games.trains.drawing.labels import Label
from games.trains.drawing.pieces import draw_city
from games.trains.drawing.stations import STATION_GAP, STATION_RADIUS, place_stations
from games.trains.drawing.tracks import SEGMENT_WIDTH, TRACK_PITCH, Track
from games.trains.generator import random_map
from games.trains.map import COLOURS, City, Map
from tests.trains.drawing.maps import SAMPLE, Layout, any_map, map_with, quick
from tests.trains.scenery import link

ROW = {"A": (0, 0), "B": (200, 0), "C": (400, 0), "D": (600, 0)}


def points_on(track: Track) -> list[Point]:
    return [track.curve.at(step / 40) for step in range(41)]


def distance(some: list[Point], others: list[Point]) -> float:
    return min(abs(one - other) for one, other in product(some, others))


def test_cities_with_room_keep_their_shape() -> None:
    a, b, c = place_stations(map_with({"A": (10, 10), "B": (50, 10), "C": (10, 40)})).values()
    assert (c - a) / (b - a) == pytest.approx(0.75j)


def test_a_sliver_of_a_map_is_widened() -> None:
    a, b = place_stations(Map(800, 10, (City("A", 0, 0), City("B", 800, 10)), ())).values()
    assert (b - a).imag / (b - a).real == pytest.approx(1 / 3)


@quick
@given(any_map())
def test_stations_keep_their_distance(game_map: Map) -> None:
    spots = place_stations(game_map).values()
    assert all(abs(a - b) >= STATION_GAP - 1e-6 for a, b in combinations(spots, 2))


@quick
@given(any_map())
def test_labels_cover_neither_each_other_nor_a_station(game_map: Map) -> None:
    assert not any(a.overlaps(b) for a, b in combinations(Layout(game_map).boxes(), 2))


def test_a_heap_of_long_names_on_one_spot_all_find_room() -> None:
    boxes = Layout(map_with({f"{n:W>50}": (5, 5) for n in range(80)})).boxes()
    assert len(boxes) == 160
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@quick
@given(any_map())
def test_every_segment_is_long_enough_for_its_letter(game_map: Map) -> None:
    for connection, track in Layout(game_map).tracks.items():
        assert len(track.segments()) == connection.length
        assert all(segment.span > 10 for segment in track.segments())


def test_four_parallel_connections_run_side_by_side() -> None:
    tracks = Layout(map_with(ROW, *(f"A B 4 {colour}" for colour in COLOURS))).tracks.values()
    gaps = [distance(points_on(a), points_on(b)) for a, b in pairwise(tracks)]
    assert gaps == pytest.approx([TRACK_PITCH] * 3)


def test_a_connection_goes_round_a_city_in_its_way() -> None:
    layout = Layout(map_with(ROW, "A C 5 red"))
    track = layout.tracks[link("A C 5 red")]
    assert distance(points_on(track), [layout.stations["B"]]) > STATION_RADIUS + SEGMENT_WIDTH


def test_connections_along_one_line_do_not_lie_over_each_other() -> None:
    row = map_with(ROW, "A B 3 red", "B C 3 red", "C D 3 red", "A C 4 red", "A D 5 red")
    for a, b in combinations(Layout(row).tracks.values(), 2):
        assert distance(points_on(a), points_on(b)) > SEGMENT_WIDTH


def test_a_connection_with_nothing_in_its_way_is_straight() -> None:
    for track in Layout(SAMPLE).tracks.values():
        assert track.curve.at(0.5) == pytest.approx((track.curve.start + track.curve.end) / 2)


def test_labels_keep_off_the_tracks_where_there_is_room() -> None:
    layout = Layout(SAMPLE)
    points = [point for track in layout.tracks.values() for point in points_on(track)]
    for label in layout.labels.values():
        assert min(abs(label.box.nearest_to(p) - p) for p in points) > SEGMENT_WIDTH / 3


def names_over_segments(game_map: Map) -> list[str]:
    layout = Layout(game_map)
    segments = [segment for track in layout.tracks.values() for segment in track.segments()]
    sides = [each.shifted(side * SEGMENT_WIDTH / 2) for each in segments for side in (-1, 0, 1)]
    points = [side.at(step / 10) for side in sides for step in range(11)]
    labels = layout.labels.items()
    return [name for name, (box, *_) in labels if any(box.nearest_to(p) == p for p in points)]


def hub(spokes: int) -> Map:
    rim = {f"R{n}": 300 + 300j + 80 * 1j ** (4 * n / spokes) for n in range(spokes)}
    cities = {name: (round(spot.real), round(spot.imag)) for name, spot in rim.items()}
    cities = {"Crewe": (300, 300), **cities, "NW": (0, 0), "SE": (800, 800)}
    return map_with(cities, *(f"Crewe {r} 3 red" for r in rim))


CROWDED = [*map(hub, [5, 6, 8]), *(random_map(Random(seed)) for seed in range(5))]


@pytest.mark.parametrize("game_map", [SAMPLE, *CROWDED])
def test_a_name_is_nearest_to_its_own_city_with_no_track_between(game_map: Map) -> None:
    layout = Layout(game_map)
    track = [point for each in layout.tracks.values() for point in points_on(each)]
    for name, (box, size, _) in layout.labels.items():
        away = {city: abs(box.nearest_to(spot) - spot) for city, spot in layout.stations.items()}
        assert min(away, key=away.get) == name
        assert size >= 22
        spot = layout.stations[name]
        line = (box.nearest_to(spot) - spot) / away[name]
        if leader := [spot + line * step for step in range(44, int(away[name]), 4)]:
            assert distance(leader, track) > SEGMENT_WIDTH / 2


def test_few_names_cover_a_segment_on_crowded_maps() -> None:
    covering = [name for game_map in CROWDED for name in names_over_segments(game_map)]
    assert len(covering) < 0.05 * sum(len(game_map.cities) for game_map in CROWDED)


@pytest.mark.parametrize("game_map", [SAMPLE, *CROWDED])
def test_a_line_leads_to_every_name_that_stands_away_from_its_city(game_map: Map) -> None:
    layout = Layout(game_map)
    for name, label in layout.labels.items():
        spot = layout.stations[name]
        if abs(label.box.nearest_to(spot) - spot) > 3 * STATION_RADIUS - 2:
            assert "map-leader" in draw_city(0, name, spot, label)


@pytest.mark.parametrize("game_map", [SAMPLE, *CROWDED])
def test_two_names_in_a_row_are_further_apart_than_two_words(game_map: Map) -> None:
    for (one, *_), (other, *_) in combinations(Layout(game_map).labels.values(), 2):
        if one.top < other.bottom and other.top < one.bottom:
            assert max(one.left - other.right, other.left - one.right) > 15


def test_a_name_on_two_lines_is_still_one_text() -> None:
    label = Label(Box.around(-50j, 110, 44), 22, is_wrapped=True)
    name = fromstring(draw_city(0, "Rio de <Janeiro>", 0j, label)).find("text")
    assert [*name.itertext()] == ["Rio de ", "<Janeiro>"]
