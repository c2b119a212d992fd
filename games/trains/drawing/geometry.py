"""Points, boxes and curves. As in SVG, y grows downwards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple, Self

# Complex numbers add and scale like vectors, and multiplying by 1j turns one by a right angle.
Point = complex
Cell = tuple[int, int]


def cell_of(point: Point, size: float) -> Cell:
    return int(point.real // size), int(point.imag // size)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Self:
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, points: Iterable[Point]) -> Self:
        """The smallest box with all the points in it; the origin if there are none."""
        xs, ys = zip(*[(p.real, p.imag) for p in points] or [(0, 0)], strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, Point]:
        return Point(self.left, self.top), Point(self.right, self.bottom)

    @property
    def centre(self) -> Point:
        return sum(self.corners) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def nearest_to(self, point: Point) -> Point:
        return Point(
            min(max(point.real, self.left), self.right), min(max(point.imag, self.top), self.bottom)
        )

    def cells(self, size: float) -> Iterator[Cell]:
        """The squares of a grid that the box touches."""
        columns = range(int(self.left // size), int(self.right // size) + 1)
        rows = range(int(self.top // size), int(self.bottom // size) + 1)
        return product(columns, rows)


class SpatialIndex:
    """Boxes, indexed by grid cell so that a look-up checks only those nearby."""

    CELL_SIZE = 160

    def __init__(self) -> None:
        self._boxes: defaultdict[Cell, list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for cell in box.cells(self.CELL_SIZE):
            self._boxes[cell].append(box)

    def overlapping(self, box: Box) -> Iterator[Box]:
        for cell in box.cells(self.CELL_SIZE):
            yield from filter(box.overlaps, self._boxes[cell])

    def has_room_for(self, box: Box) -> bool:
        return not any(self.overlapping(box))


class Curve(NamedTuple):
    """A quadratic Bézier curve, whose parameter t runs from 0 to 1."""

    start: Point
    control: Point
    end: Point

    @classmethod
    def bent(cls, start: Point, end: Point, bend: float) -> Self:
        """An arc whose middle is `bend` times its span to the right of the straight line."""
        return cls(start, (start + end) / 2 + (end - start) * 2j * bend, end)

    @property
    def span(self) -> float:
        return abs(self.end - self.start)

    def at(self, t: float) -> Point:
        return self._blossom(t, t)

    def between(self, t0: float, t1: float) -> "Curve":
        return Curve(self.at(t0), self._blossom(t0, t1), self.at(t1))

    def reversed(self) -> "Curve":
        return Curve(self.end, self.control, self.start)

    def shifted(self, distance: float) -> "Curve":
        """The curve that runs alongside this one, `distance` to its right."""
        first = _right_of(self.control - self.start)
        last = _right_of(self.end - self.control)
        mitre = 2 * (first + last) / abs(first + last) ** 2
        return Curve(
            self.start + first * distance,
            self.control + mitre * distance,
            self.end + last * distance,
        )

    def _blossom(self, s: float, t: float) -> Point:
        start, control, end = self
        return start * ((1 - s) * (1 - t)) + control * (s + t - 2 * s * t) + end * (s * t)


def _right_of(direction: Point) -> Point:
    return direction * 1j / abs(direction)
