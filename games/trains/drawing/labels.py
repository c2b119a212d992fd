"""Places the cities' names and the owners' badges, avoiding the tracks where possible."""

import cmath
import math
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from games.trains.drawing.geometry import Box, Cell, Curve, Point, SpatialIndex, cell_of
from games.trains.drawing.stations import STATION_RADIUS
from games.trains.drawing.tracks import SEGMENT_WIDTH, Track
from games.trains.map import Connection

BADGE_RADIUS = 14
RING_RADIUS = STATION_RADIUS + 7  # The ring around a marked city.

LARGEST_FONT, SMALLEST_FONT = 25, 16
WIDEST_LABEL = 260  # Longer names get a smaller font.
LINE_HEIGHT = 1.2
NEAR = (RING_RADIUS + 1, RING_RADIUS + 9, RING_RADIUS + 19, RING_RADIUS + 31)
# Of equally good places, the first wins: above or below, then beside, then the diagonals.
DIRECTIONS = tuple(
    cmath.rect(1, sixteenth * math.tau / 16)
    for sixteenth in (12, 4, 0, 8, 14, 10, 2, 6, 13, 11, 3, 5, 15, 9, 1, 7)
)


class Label(NamedTuple):
    box: Box
    size: float


class OccupancyGrid:
    """How many tracks run through each small square of the picture."""

    CELL_SIZE = 10
    MOST_SAMPLES = 60_000  # In all. A huge map is sampled more thinly.

    def __init__(self, tracks: Collection[Track]) -> None:
        distance = sum(abs(track.end - track.start) for track in tracks)
        self._stride = max(self.CELL_SIZE, distance / self.MOST_SAMPLES)
        self._tracks: Counter[Cell] = Counter()
        for track in tracks:
            self._tracks.update({cell for rail in track.rails() for cell in self._cells(rail)})

    def under(self, box: Box) -> int:
        return sum(filter(None, map(self._tracks.get, box.cells(self.CELL_SIZE))))

    def _cells(self, rail: Curve) -> Iterator[Cell]:
        steps = math.ceil(rail.span / self._stride)
        return (cell_of(rail.at(step / steps), self.CELL_SIZE) for step in range(steps))


def place_labels(stations: Mapping[str, Point], occupancy: OccupancyGrid) -> dict[str, Label]:
    """A label for each city, which overlaps no station and no other label."""
    taken = SpatialIndex()
    for spot in stations.values():
        taken.add(Box.around(spot, 2 * STATION_RADIUS, 2 * STATION_RADIUS))
    labels = {}
    for name, spot in stations.items():
        ems = sum(map(_ems, name))
        size = max(SMALLEST_FONT, min(LARGEST_FONT, WIDEST_LABEL // max(ems, 1)))
        box = _best_box(spot, Point(ems * size, LINE_HEIGHT * size), taken, occupancy)
        taken.add(box.grown(3))
        labels[name] = Label(box, size)
    return labels


def place_badges(
    tracks: Mapping[Connection, Track], labels: Iterable[Label], occupancy: OccupancyGrid
) -> dict[Connection, Point]:
    """A segment of each track for its owner's badge, clear of names, badges and crossings."""
    taken = SpatialIndex()
    for label in labels:
        taken.add(label.box)

    def cost(spot: Point) -> tuple[bool, int]:
        box = _badge_box(spot)
        # A track alone fills a few squares by itself; only a crossing adds that many again.
        return not taken.has_room_for(box), occupancy.under(box.grown(-4)) // 6

    badges = {}
    for connection, track in tracks.items():
        middles = track.middles()
        from_the_middle = sorted(range(track.length), key=lambda n: abs(2 * n + 1 - track.length))
        badges[connection] = min((middles[n] for n in from_the_middle), key=cost)
        taken.add(_badge_box(badges[connection]))
    return badges


def _badge_box(spot: Point) -> Box:
    return Box.around(spot, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS)


def _best_box(spot: Point, extent: Point, taken: SpatialIndex, occupancy: OccupancyGrid) -> Box:
    def free_boxes(distance: float) -> Iterator[Box]:
        boxes = (_box_towards(direction, spot, distance, extent) for direction in DIRECTIONS)
        return filter(taken.has_room_for, boxes)

    # A step further out costs as much as covering one more square of track.
    best: Box | None = None
    least = math.inf
    for step, distance in enumerate(NEAR):
        for box in free_boxes(distance):
            cost = step + occupancy.under(box.grown(SEGMENT_WIDTH / 2))
            if cost < least:
                best, least = box, cost
            if best and least <= step:
                return best
    # The picture grows to hold its labels, so far enough out there is always room.
    return best or next(box for n in count(1) for box in free_boxes(NEAR[-1] * 1.3**n))


def _box_towards(direction: Point, spot: Point, distance: float, extent: Point) -> Box:
    """The box that touches the circle of that radius around the spot, in that direction."""
    across, down = (max(-1, min(1, 1.5 * part)) for part in (direction.real, direction.imag))
    centre = spot + direction * distance + Point(across * extent.real, down * extent.imag) / 2
    return Box.around(centre, extent.real, extent.imag)


def _ems(character: str) -> float:
    """A generous guess at a bold character's width, since the reader's fonts are unknown."""
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    if character >= "\N{DEVANAGARI SIGN INVERTED CANDRABINDU}":  # Asian scripts and symbols.
        return 1.3 if unicodedata.category(character) == "So" else 1.05
    if character in "Iijl .,'":
        return 0.36
    if character in "frt-":
        return 0.48
    if character.lower() in "mwæœжмфшщыю":
        return 1.05
    return 0.8 if character.isupper() else 0.68
