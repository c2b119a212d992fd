"""Natural Earth's coasts, lakes and rivers (public domain), as tools/natural_earth.py packs them.

A place is a Point of degrees east and degrees south, since y grows downwards on a board too.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from games.trains.drawing.geometry import Box
from games.trains.drawing.land.lines import Points

FILE = Path(__file__).with_name("earth.npz")
UNIT = 0.005  # Of a degree.

Layer = Literal["coasts", "lakes", "rivers"]


def lines_in(layer: Layer, window: Box, smallest: float) -> Iterator[Points]:
    """Those that may reach into the window, which can lie across the 180th meridian."""
    lines, boxes = _read(layer)
    left, top, right, bottom = boxes
    could_show = (np.maximum(right - left, bottom - top) >= smallest) & (top < window.bottom)
    could_show &= window.top < bottom
    for turn in (-360, 0, 360, 720):
        beside = (left + turn < window.right) & (window.left < right + turn)
        yield from (lines[index] + turn for index in np.flatnonzero(could_show & beside))


@cache
def _read(layer: Layer) -> tuple[list[Points], NDArray[np.float64]]:
    with np.load(FILE) as packed:
        east, south = packed[layer].cumsum(axis=1) * UNIT
        starts = np.r_[0, packed[f"{layer}_starts"]]
    boxes = [
        end.reduceat(axis, starts) for end in (np.minimum, np.maximum) for axis in (east, south)
    ]
    return np.split(east + 1j * south, starts[1:]), np.array(boxes)
