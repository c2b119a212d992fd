"""Where the cities go. Lines and letters have one size, and the map is scaled to suit them."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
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
    locate = scaling(game_map)
    spots = spread([locate(x, y) for _, x, y in game_map.cities], STATION_GAP)
    return {city.name: spot for city, spot in zip(game_map.cities, spots, strict=True)}


def board_size(cities: int, connections: int) -> float:
    """As a multiple of the usual board's width and height."""
    load = max(cities / BOARD_CITIES, connections / BOARD_CONNECTIONS)
    return max(SMALLEST_BOARD, math.sqrt(load))


def stretch(game_map: Map) -> tuple[float, float]:
    """The factors for x and y that widen a very thin map, such as 800 by 10."""
    width, height = max(game_map.width, 1), max(game_map.height, 1)
    return max(1, THINNEST_SHAPE * height / width), max(1, THINNEST_SHAPE * width / height)


def scaling(game_map: Map) -> Callable[[int, int], Point]:
    """From the map's x and y to the board, which the part of the map that has cities fills."""
    across, down = stretch(game_map)
    used = Box.holding(Point(x * across, y * down) for _, x, y in game_map.cities)
    board = board_size(len(game_map.cities), len(game_map.connections))
    scale = board / (max(used.width / BOARD_WIDTH, used.height / BOARD_HEIGHT) or 1)
    return lambda x, y: (Point(x * across, y * down) - used.corners[0]) * scale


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
