"""The land and water around a board's cities, as the data of SVG paths."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.trains.drawing.geometry import Box, Point
from games.trains.drawing.land import earth
from games.trains.drawing.land.lines import (
    Points,
    Shore,
    bounds,
    clamped,
    simplified,
    smoothed,
    thinned,
)
from games.trains.drawing.land.warp import Warp

# In degrees, between the furthest places. Closer up, the data is too coarse to be true.
MIN_SPAN: dict[earth.Layer, float] = {"coasts": 0.2, "lakes": 0.8, "rivers": 2}
# The rest is in the units of a board of the usual width.
USUAL_WIDTH = 1200
SMALLEST_ISLAND = 7
FINEST_STEP = 3
FINEST_AREA = 1.5
MAX_POINTS = {"coasts": 5000, "lakes": 1200, "rivers": 1500}  # They bound the size of a page.
ON_THE_SHORE = 11  # A station that is this close still touches the land.
SMALLEST_ISLET, LARGEST_ISLET = 24, 52  # Radii. Near a shore it is only a small headland.

Anchors = tuple[tuple[Point, Point], ...]  # Places on the earth, each with its spot on the board.


class Scenery(NamedTuple):
    land: str  # With the lakes as holes.
    rivers: str
    islets: str  # For cities that would stand in water.


def scenery(frame: Box, whole: Box, anchors: Anchors, stations: Iterable[Point]) -> Scenery | None:
    """It fills `whole`, around the frame. None for a city's streets, or with no water in sight."""
    if not (layers := _layers(frame, whole, anchors)):
        return None
    rings, rivers = layers
    shore = Shore(rings)
    offshore = ((spot, shore.distance(spot)) for spot in stations if not shore.encloses(spot))
    islets = (_islet(spot, distance) for spot, distance in offshore if distance > ON_THE_SHORE)
    return Scenery(_path(rings), _path(rivers), _path(islets))


@lru_cache(maxsize=16)  # An editor asks again after every edit.
def _layers(frame: Box, whole: Box, anchors: Anchors) -> tuple[list[Points], list[Points]] | None:
    places, spots = np.array(anchors).T
    places = _side_by_side(places)
    extent = bounds(places)
    span = math.hypot(extent.width, extent.height)
    if span < MIN_SPAN["coasts"] or np.ptp(spots) == 0:
        return None
    view = _View(places, spots, whole, max(frame.width, frame.height) / USUAL_WIDTH)
    coasts, lakes, rivers = (
        view.show(layer) if span >= MIN_SPAN[layer] else [] for layer in MIN_SPAN
    )
    rings = coasts + lakes
    in_sight = any((clamped(line, frame) == line).any() for line in rings + rivers)
    return (rings, rivers) if in_sight or not Shore(rings).encloses(frame.centre) else None


def _side_by_side(places: Points) -> Points:
    """The globe is cut at the widest gap between them, as it was for laying out the towns."""
    east = np.sort(places.real % 360)
    west = east[np.diff(east, prepend=east[-1] - 360).argmax()]
    return np.asarray(west + (places.real % 360 - west) % 360 + 1j * places.imag)


class _View:
    """The earth as one board shows it: laid flat, scaled, and bent to bring each place home."""

    def __init__(self, places: Points, spots: Points, frame: Box, zoom: float) -> None:
        self._frame = frame
        self._zoom = zoom
        spots = spots / self._zoom
        self._narrowing = max(math.cos(math.radians(bounds(places).centre.imag)), 0.05)
        self._middle, self._centre = places.mean(), spots.mean()
        self._scale = float(spots.std() / _narrowed(places, self._narrowing).std())
        flat = self._flat(places)
        self._warp = Warp(flat, spots)
        corner, size = frame.corners[0], Point(frame.width, frame.height)
        steps = np.linspace(0, 1, 7)
        grid = (corner + steps * size.real + 1j * steps[:, None] * size.imag).ravel()
        # Going back is only roughly the inverse, so the window has room to spare.
        self._window = bounds(Warp(spots, flat)(grid / self._zoom)).grown(USUAL_WIDTH / 8)

    def show(self, layer: earth.Layer) -> list[Points]:
        corners = (np.array(self._window.corners) - self._centre) / self._scale
        window = bounds(_narrowed(corners, 1 / self._narrowing) + self._middle)
        found = earth.lines_in(layer, window, SMALLEST_ISLAND / self._scale)
        lines = [thinned(clamped(self._flat(line), self._window), FINEST_STEP) for line in found]
        if not lines:
            return []
        # One call for all the lines is far quicker than one for each.
        starts = np.cumsum([len(line) for line in lines])[:-1]
        bent = np.split(self._warp(np.concatenate(lines)) * self._zoom, starts)
        step, area = 2 * FINEST_STEP * self._zoom, FINEST_AREA * self._zoom**2
        lines = [clamped(smoothed(line, step), self._frame) for line in bent if self._shows(line)]
        while True:
            lines = [simplified(line, area) for line in lines]
            lines = [line for line in lines if line[0] != line[-1] or len(line) > 3]
            if sum(map(len, lines)) <= MAX_POINTS[layer]:
                return lines
            area *= 2

    def _flat(self, places: Points) -> Points:
        flat: Points = _narrowed(places - self._middle, self._narrowing) * self._scale
        return flat + complex(self._centre)

    def _shows(self, line: Points) -> bool:
        box = bounds(line)
        is_large = max(box.width, box.height) >= SMALLEST_ISLAND * self._zoom
        return is_large and box.overlaps(self._frame)


def _narrowed(points: Points, factor: float) -> Points:
    return points.real * factor + 1j * points.imag


def _islet(spot: Point, from_shore: float) -> Points:
    """Its shape comes from its spot, so that no two look alike."""
    radius = min(max(from_shore, SMALLEST_ISLET), LARGEST_ISLET)
    angles = np.linspace(0, math.tau, 29)
    waves = (np.sin(n * angles + spot.real * n + spot.imag) / (n + 5) for n in (2, 3, 5))
    return np.asarray(spot + radius * (1 + sum(waves)) * np.exp(1j * angles))


def _path(lines: Iterable[Points]) -> str:
    """In whole steps from point to point, which compress well."""
    return "".join(
        f"M{_pairs(line[:1])}l{_pairs(np.diff(line))}" for line in (each.round() for each in lines)
    )


def _pairs(points: Sequence[Point] | Points) -> str:
    return " ".join(f"{int(each.real)} {int(each.imag)}" for each in points).replace(" -", "-")
