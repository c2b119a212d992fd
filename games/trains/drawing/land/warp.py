"""A smooth bending of the plane that takes some points exactly to others."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from games.trains.drawing.land.lines import Points

REACH = 700  # A point's pull falls to a third over this distance, on a board of the usual size.
MAX_STEPS = 5
MAX_PULLS = 200  # Steps times points. With many points there are fewer steps, to keep it quick.


class Warp:
    """It goes in small steps, since one large step would fold the plane over."""

    def __init__(self, sources: Points, targets: Points) -> None:
        steps = min(max(MAX_PULLS // len(sources), 1), MAX_STEPS)
        # The slack lets two points start from one spot.
        slack = 1e-6 * np.eye(len(sources))
        self._steps = [
            (before, np.linalg.solve(_pull(before, before) + slack, after - before))
            for before, after in pairwise(np.linspace(sources, targets, steps + 1))
        ]

    def __call__(self, points: Points) -> Points:
        for centres, weights in self._steps:
            # In parts, to stay in the processor's cache.
            parts = np.array_split(points, len(points) * len(centres) // 50_000 + 1)
            moves = [np.einsum("pc,c", _pull(part, centres), weights) for part in parts]
            points = points + np.concatenate(moves)
        return points


def _pull(points: Points, centres: Points) -> NDArray[np.float64]:
    return np.exp(np.abs(points[:, None] - centres) / -REACH)
