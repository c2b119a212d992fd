"""Puts towns on a sheet: north up, and far enough apart for track between them."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.trains.drawing import stations
from games.trains.drawing.ground import Pin
from games.trains.input.limits import COURSE_SIDE
from games.trains.map import City, Map
from games.trains_site.maps.towns import Town

Points = NDArray[np.complex128]

MARGIN = 10
THINNEST = 0.5  # A row of towns still gets a sheet with room to add others.
SPARE = 1.27  # More room between towns than the board insists on, so that their names fit too.
MAX_ROUNDS, MAX_PAIRS = 300, 12_000_000  # Spreading a long list stops sooner.


def lay_out(towns: Sequence[Town], connections: int) -> Map:
    """A map with no connections yet. Their number tells how big its board will be."""
    board = stations.board_size(len(towns), connections)
    spots = _spread(_projected(towns), stations.STATION_GAP * SPARE / board)
    spots *= (COURSE_SIDE - 2 * MARGIN) / max(spots.real.max(), spots.imag.max())
    sides = float(spots.real.max()), float(spots.imag.max())
    width, height = (round(max(side + 2 * MARGIN, COURSE_SIDE * THINNEST)) for side in sides)
    spots += (complex(width, height) - complex(*sides)) / 2
    cities: dict[tuple[int, int], City] = {}
    for town, spot in zip(towns, spots, strict=True):
        x, y = round(spot.real), round(spot.imag)
        while (x, y) in cities:
            x = (x + 1) % width
        cities[x, y] = City(town.name, x, y)
    return Map(width, height, tuple(cities.values()), ())


def pins_for(game_map: Map, towns: Sequence[Town]) -> tuple[Pin, ...]:
    """For the map that was made of these towns."""
    places = {name: (latitude, longitude) for name, latitude, longitude in towns}
    return tuple(Pin(x, y, *places[name]) for name, x, y in game_map.cities)


def distance(one: Town, other: Town) -> float:
    """Along the ground, in degrees of a great circle."""
    north, east = (math.radians(b - a) for a, b in zip(one[1:], other[1:], strict=True))
    narrowing = math.cos(math.radians(one.latitude)) * math.cos(math.radians(other.latitude))
    haversine = math.sin(north / 2) ** 2 + narrowing * math.sin(east / 2) ** 2
    return math.degrees(2 * math.asin(min(1, math.sqrt(haversine))))


def _projected(towns: Sequence[Town]) -> Points:
    """The globe is cut at the widest gap between towns, which need not be the 180th meridian."""
    latitudes = np.array([town.latitude for town in towns])
    longitudes = np.array([town.longitude for town in towns]) % 360
    in_order = np.sort(longitudes)
    west = in_order[np.diff(in_order, prepend=in_order[-1] - 360).argmax()]
    narrowing = max(math.cos(math.radians(latitudes.max() + latitudes.min()) / 2), 0.05)
    spots: Points = (longitudes - west) % 360 * narrowing - 1j * latitudes
    return spots


def _spread(spots: Points, gap: float) -> Points:
    """Pushes close towns apart, on the board's scale. What was north or west of a town stays so."""
    spots = _fitted(spots)
    eastward, southward = (np.argsort(part, kind="stable") for part in (spots.real, spots.imag))
    # Towns on one spot, or in one straight line, need a nudge to know which way to go.
    nudge = np.exp(1j * stations.GOLDEN_ANGLE * np.arange(len(spots)))
    for _ in range(min(MAX_ROUNDS, MAX_PAIRS // len(spots) ** 2)):
        one, other = np.nonzero(np.abs(spots[:, None] - spots) < gap * 0.98)
        if len(one) == len(spots):  # Each is near only itself.
            break
        apart = spots[one] - spots[other] + nudge[one] - nudge[other]
        length = np.abs(apart).clip(1e-9)
        push = np.zeros_like(spots)
        np.add.at(push, one, apart / length * (gap - length).clip(0) / 2)
        spots = spots + push / (np.abs(push) / gap).clip(1)
        spots.real[eastward], spots.imag[southward] = np.sort(spots.real), np.sort(spots.imag)
        spots = _fitted(spots)
    return spots


def _fitted(spots: Points) -> Points:
    spots = spots - complex(spots.real.min(), spots.imag.min())
    size = max(spots.real.max() / stations.BOARD_WIDTH, spots.imag.max() / stations.BOARD_HEIGHT)
    return spots / size if size > 1e-12 else spots * 0
