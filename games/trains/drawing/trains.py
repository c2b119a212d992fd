"""The train that stands on a connection once it is owned: an engine and its wagons, from the side.

It has no colours of its own. map.css paints it, and cuts each wagon's emblem to the owner's shape.
"""

from collections.abc import Iterable
from typing import NamedTuple

from games.trains.drawing.geometry import Curve, Point
from games.trains.drawing.markup import numbers, xy
from games.trains.drawing.tracks import Track

COUPLING = 4
EMBLEM = 13

# Each point is a share of the car's length from its rear, and a distance below the track's middle.
Outline = Iterable[tuple[float, float]]
WAGON = ((0, 7), (0, -9), (0.08, -12), (0.92, -12), (1, -9), (1, 7))
CAB = ((0, 7), (0, -12), (-0.03, -14), (0.44, -14), (0.4, -12), (0.4, -6))
BOILER = ((0.66, -6), (0.61, -14), (0.87, -14), (0.82, -6), (0.95, -5), (0.97, 2), (1.08, 7))
WINDOW = ((0.1, -10), (0.3, -10), (0.3, -3), (0.1, -3))
WHEELS = ((0.22, 8.5), (0.78, 8.5))
ENGINE_WHEELS = (*WHEELS, (0.5, 8.5))


class Car(NamedTuple):
    rear: Point
    front: Point

    def at(self, share: float, down: float) -> Point:
        length = self.front - self.rear
        return self.rear + length * share + length / abs(length) * 1j * down

    def shape(self, outline: Outline) -> str:
        return f"M{' '.join(xy(self.at(*point)) for point in outline)}Z"

    def dots(self, points: Outline) -> str:
        return "".join(f"M{xy(self.at(*point))}h0" for point in points)


def cars(track: Track) -> list[Car]:
    """The engine comes last. A train heads to the right, so that its wheels are underneath."""
    curve = track.curve
    if curve.end.real < curve.start.real:
        curve = curve.reversed()
    return [_car(curve, n / track.length, (n + 1) / track.length) for n in range(track.length)]


def draw_train(track: Track) -> str:
    *wagons, engine = cars(track)
    bodies = "".join(wagon.shape(WAGON) for wagon in wagons) + engine.shape(CAB + BOILER)
    wheels = "".join(wagon.dots(WHEELS) for wagon in wagons) + engine.dots(ENGINE_WHEELS)
    emblems = "".join(_emblem(wagon.at(0.5, -3)) for wagon in wagons)
    return (
        f'<g class="map-train" display="none"><path class="map-cars" d="{bodies}"/>'
        f'<path class="map-wheels" d="{wheels}"/>'
        f'<path class="map-window" d="{engine.shape(WINDOW)}"/>{emblems}</g>'
    )


def draw_plain_train(track: Track) -> str:
    """Only emblems, which halves a drawing. map.css paints the track's own segments as the cars."""
    return f'<g class="map-train" display="none">{"".join(map(_emblem, track.middles()))}</g>'


def _car(curve: Curve, start: float, end: float) -> Car:
    gap = min(COUPLING / curve.span, (end - start) / 4) / 2
    return Car(curve.at(start + gap), curve.at(end - gap))


def _emblem(middle: Point) -> str:
    """Upright on any slope, since a square on its corner is another seat's emblem."""
    corner = middle - Point(EMBLEM, EMBLEM) / 2
    x, y = numbers(corner.real), numbers(corner.imag)
    return f'<rect x="{x}" y="{y}" width="{EMBLEM}" height="{EMBLEM}"/>'
