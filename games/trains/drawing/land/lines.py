"""Lines of many points. A ring is a line that ends where it began."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.trains.drawing.geometry import Box, Point

Points = NDArray[np.complex128]


def bounds(line: Points) -> Box:
    return Box(line.real.min(), line.imag.min(), line.real.max(), line.imag.max())


def clamped(line: Points, box: Box) -> Points:
    """What lay outside the box runs along its edge, so a ring encloses the same part of it."""
    x, y = line.real.clip(box.left, box.right), line.imag.clip(box.top, box.bottom)
    return np.asarray(x + 1j * y)


def thinned(line: Points, step: float) -> Points:
    """Its ends, and of the points between, one for each square of that size that it enters."""
    cells = (line / step).round()
    return line.compress(np.concatenate([[True], cells[1:-1] != cells[:-2], [True]]))


def smoothed(line: Points, step: float) -> Points:
    """With its corners cut, by Chaikin's method, until its sides are about that short."""
    while np.abs(np.diff(line)).mean() > step:
        cuts = np.column_stack([3 * line[:-1] + line[1:], line[:-1] + 3 * line[1:]]).ravel() / 4
        line = np.r_[cuts, cuts[0]] if line[0] == line[-1] else np.r_[line[0], cuts, line[-1]]
    return line


def simplified(line: Points, area: float) -> Points:
    """Without the points whose triangle with their neighbours is smaller, as Visvalingam does."""
    while len(line) > 2:
        sides = line[1:] - line[:-1]
        (small,) = (np.abs((sides[:-1].conj() * sides[1:]).imag) < 2 * area).nonzero()
        if not len(small):
            break
        keep = np.ones(len(line), bool)
        keep[small[::2] + 1] = False  # Never two neighbours at once.
        line = line[keep]
    return line


class Shore:
    """The edge of what an odd number of the rings enclose."""

    def __init__(self, rings: Sequence[Points]) -> None:
        none = np.empty(0, complex)
        self._starts = np.concatenate([none, *(ring[:-1] for ring in rings)])
        self._sides = np.concatenate([none, *map(np.diff, rings)])

    def encloses(self, spot: Point) -> bool:
        starts = self._starts - spot
        level = (starts.imag > 0) != ((starts + self._sides).imag > 0)
        starts, sides = starts[level], self._sides[level]
        return bool(np.count_nonzero(starts.real > starts.imag * sides.real / sides.imag) % 2)

    def distance(self, spot: Point) -> float:
        starts, sides = self._starts - spot, self._sides
        along = (-(starts * sides.conj()).real / (np.abs(sides) ** 2).clip(1e-9)).clip(0, 1)
        return float(np.abs(starts + along * sides).min(initial=np.inf))
