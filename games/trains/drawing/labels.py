"""Places the cities' names, avoiding the tracks where possible."""

import cmath
import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count, product
from typing import NamedTuple

from games.trains.drawing.geometry import Box, Cell, Curve, Point, SpatialIndex, cell_of
from games.trains.drawing.stations import STATION_RADIUS
from games.trains.drawing.tracks import SEGMENT_WIDTH, Track

RING_RADIUS = STATION_RADIUS + 7  # The ring around a marked city.

MAX_FONT, MIN_FONT = 28, 22
WIDEST_LABEL = 260  # Longer names get a smaller font.
LINE_HEIGHT = 1.2
NAME_GAP = 16  # Two names in a row must not read as one.
NEAR = (RING_RADIUS + 1, RING_RADIUS + 8, RING_RADIUS + 15, RING_RADIUS + 22)
FAR = (52, 62, 74)  # A line leads to the name.
SQUEEZE = 0.88  # A name in a tight place is made smaller before it is moved far.
# Any other city is this many times as far as a name's own: from its edge, and from its middle.
EDGE_LEAD = 1.5
MIDDLE_LEAD, LEAST_MIDDLE_LEAD = 1.7, 1.25  # The second will do, sooner than covering track.
NEIGHBOURS = 8
MAX_CLOSE_SEARCHES = 6  # on a map. Each costs as much as placing many names.
# Of equally good places, the first wins: above or below, then beside, then the diagonals.
DIRECTIONS = tuple(
    cmath.rect(1, sixteenth * math.tau / 16)
    for sixteenth in (12, 4, 0, 8, 14, 10, 2, 6, 13, 11, 3, 5, 15, 9, 1, 7)
)


class Label(NamedTuple):
    box: Box
    size: float
    is_wrapped: bool = False  # It stands on two lines.


Places = Iterator[tuple[int, Label]]  # Each with its number of steps out from the city.


class OccupancyGrid:
    """How many tracks run through each small square of the picture."""

    CELL_SIZE = 10
    MAX_SAMPLES = 60_000  # In all. A huge map is sampled more thinly.

    # Around a sample, this reaches the edge of the segment all the way to the next sample.
    REACH = math.hypot(SEGMENT_WIDTH / 2 + 1, CELL_SIZE / 2)

    def __init__(self, tracks: Collection[Track]) -> None:
        distance = sum(abs(track.end - track.start) for track in tracks)
        self._stride = max(self.CELL_SIZE, distance / self.MAX_SAMPLES)
        self._tracks: Counter[Cell] = Counter()
        self._on_segments: defaultdict[Cell, list[Point]] = defaultdict(list)
        for track in tracks:
            head, middle, tail = map(self._samples, track.rails())
            self._tracks.update({cell_of(point, self.CELL_SIZE) for point in head + middle + tail})
            for point in [*middle, track.curve.end]:
                self._on_segments[cell_of(point, 4 * self.CELL_SIZE)].append(point)

    def under(self, box: Box) -> int:
        return sum(filter(None, map(self._tracks.get, box.cells(self.CELL_SIZE))))

    def has_segment_under(self, box: Box) -> bool:
        reach = box.grown(self.REACH)
        left, top, right, bottom = reach
        return any(
            left < point.real < right
            and top < point.imag < bottom
            and abs(box.nearest_to(point) - point) < self.REACH
            for cell in reach.cells(4 * self.CELL_SIZE)
            for point in self._on_segments.get(cell, ())
        )

    def _samples(self, rail: Curve) -> list[Point]:
        steps = math.ceil(rail.span / self._stride)
        return [rail.at(step / steps) for step in range(steps)]


def place_labels(
    stations: Mapping[str, Point], occupancy: OccupancyGrid, frame: Box | None = None
) -> dict[str, Label]:
    """A label for each city, which overlaps no station and no other label.

    Wherever there is room, it is plainly nearest to its own city, and stays in the frame if there
    is one. It would sooner cover track than stand on the far side of it.
    """
    room = _Room(stations.values(), occupancy, frame)
    labels = {}
    for name, spot in stations.items():
        labels[name] = room.best_label(spot, name)
        box = labels[name].box
        room.taken.add(Box.around(box.centre, box.width + 2 * NAME_GAP, box.height + 6))
    return labels


class _Room:
    """The places that are left for labels."""

    def __init__(self, spots: Iterable[Point], occupancy: OccupancyGrid, frame: Box | None) -> None:
        self.taken = SpatialIndex()
        self._spots = [*spots]
        self._occupancy = occupancy
        self._frame = frame
        self._close_searches = 0
        for spot in self._spots:
            self.taken.add(Box.around(spot, 2 * STATION_RADIUS, 2 * STATION_RADIUS))

    def best_label(self, spot: Point, name: str) -> Label:
        ems = _width(name)
        size = max(MIN_FONT, min(MAX_FONT, WIDEST_LABEL // max(ems, 1)))
        fonts = sorted({size, max(MIN_FONT, round(size * SQUEEZE)), MIN_FONT}, reverse=True)

        neighbours = sorted(self._spots, key=lambda other: abs(other - spot))[1 : NEIGHBOURS + 1]

        def around(distances: Iterable[float], font: float) -> Places:
            extent = Point(ems, LINE_HEIGHT) * font
            for (step, distance), direction in product(enumerate(distances), DIRECTIONS):
                yield step, Label(_box_towards(direction, spot, distance, extent), font)

        def free(places: Places) -> Places:
            return (each for each in places if self.taken.has_room_for(each[1].box))

        def own(places: Places, lead: float = MIDDLE_LEAD) -> Places:
            return (each for each in places if self._belongs(each[1].box, spot, neighbours, lead))

        def clear(places: Places) -> Places:
            return (each for each in places if self._is_clear(each[1].box, spot))

        best_first = [
            *(free(own(clear(around(NEAR, font)))) for font in fonts),
            free(own(clear(around(FAR, MIN_FONT)))),
            free(own(clear(around(NEAR, MIN_FONT)), LEAST_MIDDLE_LEAD)),
            clear(own(free(self._close_search(spot, name)), LEAST_MIDDLE_LEAD)),
            free(own(around(NEAR[:2], MIN_FONT))),
            free(around(NEAR, MIN_FONT)),
        ]
        for places in best_first:
            if label := self._cheapest(places):
                return label
        # The picture grows to hold its labels, so far enough out there is always room.
        anywhere = (each for n in count(1) for each in around([NEAR[-1] * 1.3**n], MIN_FONT))
        return next(free(anywhere))[1]

    def _close_search(self, spot: Point, name: str) -> Places:
        """Many more places, for a name with no space above or below it, on one line or two."""
        self._close_searches += 1
        if self._close_searches > MAX_CLOSE_SEARCHES:
            return
        shapes = [[name], two_lines(name)] if " " in name else [[name]]
        for (step, distance), lines in product(enumerate(range(NEAR[0], 64, 3)), shapes):
            extent = Point(max(map(_width, lines)), len(lines)) * MIN_FONT
            for turn in range(48):
                box = _box_towards(cmath.rect(1, turn * math.tau / 48), spot, distance, extent)
                yield step, Label(box, MIN_FONT, len(lines) > 1)

    def _belongs(self, box: Box, spot: Point, neighbours: Iterable[Point], lead: float) -> bool:
        """Whether a name there is in the frame, and could not be taken for another city's."""
        if self._frame and any(self._frame.nearest_to(each) != each for each in box.corners):
            return False
        middle, edge = box.centre, max(abs(box.nearest_to(spot) - spot), NEAR[1])
        return all(
            abs(middle - other) >= lead * abs(middle - spot)
            and abs(box.nearest_to(other) - other) >= EDGE_LEAD * edge
            for other in neighbours
        )

    def _is_clear(self, box: Box, spot: Point) -> bool:
        """Whether no segment is under it, or between it and its city."""
        if self._occupancy.has_segment_under(box):
            return False
        line = box.nearest_to(spot) - spot
        way = (spot + line / abs(line) * step for step in range(NEAR[-1], int(abs(line)), 8))
        return not any(self._occupancy.has_segment_under(Box.around(each, 0, 0)) for each in way)

    def _cheapest(self, labels: Places) -> Label | None:
        """A step further out costs as much as covering one more square of track."""
        best, least = None, math.inf
        for step, label in labels:
            if least <= step:
                break
            if (cost := step + self._occupancy.under(label.box.grown(SEGMENT_WIDTH / 2))) < least:
                best, least = label, cost
        return best


def _box_towards(direction: Point, spot: Point, distance: float, extent: Point) -> Box:
    """The box that touches the circle of that radius around the spot, in that direction."""
    across, down = (max(-1, min(1, 1.5 * part)) for part in (direction.real, direction.imag))
    centre = spot + direction * distance + Point(across * extent.real, down * extent.imag) / 2
    return Box.around(centre, extent.real, extent.imag)


def two_lines(name: str) -> list[str]:
    """Split at the space that makes it narrowest."""
    splits = ([name[:n], name[n + 1 :]] for n, each in enumerate(name) if each == " ")
    return min(splits, key=lambda lines: max(map(_width, lines)))


def _width(text: str) -> float:
    return sum(map(_ems, text))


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
