"""What the pieces lie on: real land and sea if the map has pins, and otherwise plain paper."""

import cmath
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.trains.drawing import palette, words
from games.trains.drawing.geometry import Box, Point
from games.trains.drawing.markup import numbers

# For a file. In a page, static/trains_site/board/ground.css overrides them.
SEA, SHALLOWS, COAST, CONTOUR = "#b4d8e4", "#cde7ec", "#7fa9b8", "#e6d8b6"

# A page seldom has the shape of the picture, so the ground goes on outside it, to these shapes.
WIDEST, TALLEST = 2.4, 1.4
BORDER = 14
INSET = 8  # The land is cut off under the border, which hides the cut.
CONTOUR_PITCH = 46
# Each hill's top, as shares of the width and height, and its number of contour lines.
HILLS = ((0.16, 0.24, 4), (0.8, 0.2, 3), (0.52, 0.74, 4), (0.93, 0.86, 2), (0.08, 0.9, 2))


class Pin(NamedTuple):
    """Fastens a spot of a map to a place on the earth. The cities may move, and the pins stay."""

    x: int
    y: int
    latitude: float
    longitude: float


def draw_ground(
    frame: Box, pins: Sequence[Pin], locate: Callable[[int, int], Point], stations: Sequence[Point]
) -> str:
    """`locate` gives the point in the frame for an x and y of the map."""
    width, height = frame.width, frame.height
    whole = Box.around(frame.centre, max(width, height * WIDEST), max(height, width * TALLEST))
    whole = whole.grown(BORDER)
    inside, ground = whole.grown(-INSET), ""
    if pins:
        from games.trains.drawing.land.scenery import scenery  # Slow to import.

        anchors = tuple((Point(p.longitude, -p.latitude), locate(p.x, p.y)) for p in pins)
        if found := scenery(frame, inside, anchors, stations):
            ground = _land_and_sea(inside, *found) + _credit(frame, stations)
    edge = f'rx="6" fill="none" stroke="{palette.FRAME}" stroke-width="{BORDER}"'
    border = rectangle("border", whole.grown(-BORDER / 2), edge)
    return f'<g class="map-ground">{ground or _plain(frame, inside)}{border}</g>'


def _land_and_sea(inside: Box, land: str, rivers: str, islets: str) -> str:
    # An islet's coast goes under the land and its fill on top, so that the two can merge.
    coast = f'stroke="{COAST}" stroke-width="3" paint-order="stroke"'
    return (
        rectangle("sea", inside, f'fill="{SEA}"')
        + _path("shallows", land + islets, f'fill="none" stroke="{SHALLOWS}" stroke-width="13"')
        + _path("coast", islets, f'fill="none" {coast}')
        + _path("land map-coast", land, f'fill="{palette.PAPER}" fill-rule="evenodd" {coast}')
        + _path("rivers", rivers, f'fill="none" stroke="{SEA}" stroke-width="2"')
        + _path("islets", islets, f'fill="{palette.PAPER}"')
    )


def _credit(frame: Box, stations: Sequence[Point]) -> str:
    """In the bottom corner that has more room."""
    corners = {"end": frame.corners[1] - 12 - 7j, "start": Point(frame.left + 12, frame.bottom - 7)}
    side = max(corners, key=lambda s: min((abs(corners[s] - each) for each in stations), default=0))
    x, y = numbers(corners[side].real), numbers(corners[side].imag)
    return (
        f'<text class="map-credit" x="{x}" y="{y}" font-size="13" font-weight="400" '
        f'text-anchor="{side}">{words.CREDIT}</text>'
    )


def _plain(frame: Box, inside: Box) -> str:
    pitch = CONTOUR_PITCH * math.sqrt(frame.width * frame.height) / 1000
    tops = (frame.corners[0] + Point(x * frame.width, y * frame.height) for x, y, _ in HILLS)
    contours = "".join(
        _contour(inside, top, pitch * ring, hill)
        for hill, (top, (_, _, rings)) in enumerate(zip(tops, HILLS, strict=True))
        for ring in range(1, rings + 1)
    )
    paper = rectangle("paper", inside, f'fill="{palette.PAPER}"')
    return paper + _path("contours", contours, f'fill="none" stroke="{CONTOUR}" stroke-width="2"')


def _contour(box: Box, top: Point, radius: float, hill: int) -> str:
    def at(angle: float) -> Point:
        waves = sum(math.sin(n * (angle + hill) + hill + radius / 200) / (n * 4) for n in (2, 3, 5))
        return box.nearest_to(top + cmath.rect(radius * (1 + waves), angle))

    points = (at(step * math.tau / 60) for step in range(60))
    return f"M{' '.join(f'{point.real:.0f} {point.imag:.0f}' for point in points)}Z"


def _path(name: str, data: str, paint: str) -> str:
    return f'<path class="map-{name}" d="{data}" {paint}/>' if data else ""


def rectangle(name: str, box: Box, paint: str) -> str:
    x, y, width, height = map(numbers, (box.left, box.top, box.width, box.height))
    return f'<rect class="map-{name}" x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>'
