"""Where the cities go. Lines and letters have one size, and the map is scaled to suit them."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from games.trains.drawing.geometry import Box, Cell, Point, SpatialIndex, cell_of
from games.trains.map import Map

STATION_RADIUS = 13
STATION_GAP = 130  # Between centres: room for five lettered segments.

BOARD_WIDTH, BOARD_HEIGHT = 1120, 800
BOARD_CITIES, BOARD_CONNECTIONS = 20, 40  # A map with more gets a bigger board.
SMALLEST_BOARD = 0.7
THINNEST_SHAPE = 1 / 3
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
SPIRAL_STEP = 16


def place_stations(game_map: Map) -> dict[str, Point]:
    """A spot for each city, by name and in the map's order, no two closer than STATION_GAP."""
    across, down = stretch(game_map)
    spots = [Point(city.x * across, city.y * down) for city in game_map.cities]
    spots = [*spread(_zoom(spots, board_size(len(spots), len(game_map.connections))), STATION_GAP)]
    return {city.name: spot for city, spot in zip(game_map.cities, spots, strict=True)}


def board_size(cities: int, connections: int) -> float:
    """As a multiple of the usual board's width and height."""
    load = max(cities / BOARD_CITIES, connections / BOARD_CONNECTIONS)
    return max(SMALLEST_BOARD, math.sqrt(load))


def stretch(game_map: Map) -> tuple[float, float]:
    """The factors for x and y that widen a very thin map, such as 800 by 10."""
    width, height = max(game_map.width, 1), max(game_map.height, 1)
    return max(1, THINNEST_SHAPE * height / width), max(1, THINNEST_SHAPE * width / height)


def _zoom(spots: list[Point], board: float) -> list[Point]:
    """Fill a board of that relative size with the part of the map that has cities."""
    used = Box.holding(spots)
    scale = board / (max(used.width / BOARD_WIDTH, used.height / BOARD_HEIGHT) or 1)
    return [(spot - used.corners[0]) * scale for spot in spots]


def spread(spots: list[Point], gap: float) -> Iterator[Point]:
    """Move each spot that crowds an earlier one to a free place close by."""
    taken = SpatialIndex()
    # Cities in one cell share a spiral, so that each resumes the search where the last stopped.
    spirals: defaultdict[Cell, Iterator[Point]] = defaultdict(_spiral)
    for spot in spots:
        places = (spot + step for step in spirals[cell_of(spot, gap / 2)])
        place = next(place for place in places if _is_clear(place, taken, gap))
        taken.add(Box.around(place, gap, gap))
        yield place


def _is_clear(place: Point, taken: SpatialIndex, gap: float) -> bool:
    near = taken.overlapping(Box.around(place, gap, gap))
    return all(abs(box.centre - place) >= gap for box in near)


def _spiral() -> Iterator[Point]:
    """Steps that cover the plane evenly, shortest first, like the seeds of a sunflower."""
    return (cmath.rect(SPIRAL_STEP * math.sqrt(n), GOLDEN_ANGLE * n) for n in count())
