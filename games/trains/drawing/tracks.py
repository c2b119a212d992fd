"""Where the connections run: side by side between two cities, and around any city in the way."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from games.trains.drawing.geometry import Curve, Point
from games.trains.drawing.stations import STATION_RADIUS
from games.trains.map import Connection

SEGMENT_WIDTH = 19
SHORTEST_SEGMENT = 19  # With its gap.
GAP_SHARE = 0.13
WIDEST_GAP = 14
TRACK_PITCH = 25  # From the middle of one track to the middle of its neighbour.
PLATFORM = STATION_RADIUS + 4  # No segment starts nearer than this to the middle of a station.
BERTH = STATION_RADIUS + 24  # Wanted between a passing track and the middle of a station.

BENDS = (0, *(side * step * 0.04 for step in range(1, 9) for side in (1, -1)))
NARROWEST_FORK = math.radians(18)
# Past this no bend untangles a map, and looking for one would take many seconds.
MOST_CORRIDORS_TO_BEND = 200

# What a course would rather not do. Leaving a station right on top of another corridor costs 1.
COST_OF_A_STATION = 12
COST_OF_OVERLAP = 0.5  # At each eighth of the other corridor.
COST_OF_BENDING = 4

Pair = tuple[str, str]


class Track(NamedTuple):
    """One connection: its segments lie along `curve`, and bare rails lead on to the stations."""

    start: Point
    curve: Curve
    end: Point
    length: int

    def segments(self) -> list[Curve]:
        gap = min(GAP_SHARE / self.length, WIDEST_GAP / self.curve.span) / 2
        return [
            self.curve.between(n / self.length + gap, (n + 1) / self.length - gap)
            for n in range(self.length)
        ]

    def rails(self) -> tuple[Curve, Curve, Curve]:
        """The whole way from station to station."""
        head = Curve.bent(self.start, self.curve.start, 0)
        return head, self.curve, Curve.bent(self.curve.end, self.end, 0)

    def middles(self) -> list[Point]:
        return [self.curve.at((n + 0.5) / self.length) for n in range(self.length)]


class Exit(NamedTuple):
    """How a corridor, the strip that holds all the tracks between two cities, leaves one."""

    heading: Point
    half_width: float

    def angle_to(self, other: "Exit") -> float:
        return abs(cmath.phase(other.heading / self.heading))

    def parts_from(self, other: "Exit") -> float:
        """How far from the station the two corridors stop overlapping."""
        angle = min(max(self.angle_to(other), 0.01), math.pi / 2)
        return (other.half_width + self.half_width * math.cos(angle)) / math.sin(angle)


class Obstacle(NamedTuple):
    spot: Point
    radius: float
    cost: float


def lay_tracks(
    connections: Iterable[Connection], stations: Mapping[str, Point]
) -> dict[Connection, Track]:
    corridors: defaultdict[Pair, list[Connection]] = defaultdict(list)
    for connection in sorted(connections):
        corridors[connection.first, connection.second].append(connection)
    survey = _Survey(stations, corridors)
    return {
        connection: track
        for pair, parallel in corridors.items()
        for connection, track in zip(parallel, survey.tracks(pair), strict=True)
    }


class _Survey:
    """Chooses the course of every corridor. Short ones go first, so it is long ones that bend."""

    def __init__(
        self, stations: Mapping[str, Point], corridors: Mapping[Pair, list[Connection]]
    ) -> None:
        self._stations = stations
        self._corridors = corridors
        self._courses: dict[Pair, Curve] = {}
        self._exits: defaultdict[str, dict[Pair, Exit]] = defaultdict(dict)
        self._obstacles = [Obstacle(spot, BERTH, COST_OF_A_STATION) for spot in stations.values()]
        may_bend = len(corridors) <= MOST_CORRIDORS_TO_BEND
        for pair in sorted(corridors, key=lambda pair: self._course(pair, 0).span):
            self._settle(pair, self._course(pair, self._best_bend(pair) if may_bend else 0))

    def tracks(self, pair: Pair) -> Iterator[Track]:
        course, parallel = self._courses[pair], self._corridors[pair]
        head, tail = (self._bare_rail(pair, city) / course.span for city in pair)
        middle = course.between(head, 1 - tail)
        for lane, connection in enumerate(parallel):
            offset = (lane - (len(parallel) - 1) / 2) * TRACK_PITCH
            yield Track(course.start, middle.shifted(offset), course.end, connection.length)

    def _settle(self, pair: Pair, course: Curve) -> None:
        self._courses[pair] = course
        for city, way_out in self._exits_of(pair, course):
            self._exits[city][pair] = way_out
        self._obstacles.extend(
            Obstacle(course.at(eighth / 8), self._half_width(pair), COST_OF_OVERLAP)
            for eighth in range(2, 7)
        )

    def _bare_rail(self, pair: Pair, city: str) -> float:
        """Segments begin where the corridor has parted from its neighbours, if it is that long."""
        exits, span = self._exits[city], self._courses[pair].span
        length = max(connection.length for connection in self._corridors[pair])
        spare = min(span / 4, (span - length * SHORTEST_SEGMENT) / 2)
        wanted = PLATFORM + self._half_width(pair) / 3
        for other, way_out in exits.items():
            if wanted >= spare:
                break
            if other != pair:
                wanted = max(wanted, exits[pair].parts_from(way_out))
        return min(wanted, spare)

    def _best_bend(self, pair: Pair) -> float:
        obstacles = _beside(self._course(pair, 0), self._half_width(pair), self._obstacles)

        def cost(bend: float) -> float:
            bending = COST_OF_BENDING * abs(bend)
            return _intrusion(bend, obstacles) + self._crowding(pair, bend) + bending

        return min(BENDS, key=cost)

    def _crowding(self, pair: Pair, bend: float) -> float:
        """Up to 1 for each corridor that leaves one of the same cities in much the same way."""
        return sum(
            max(0, 1 - way_out.angle_to(other) / NARROWEST_FORK)
            for city, way_out in self._exits_of(pair, self._course(pair, bend))
            for other in self._exits[city].values()
        )

    def _exits_of(self, pair: Pair, course: Curve) -> Iterator[tuple[str, Exit]]:
        for city in pair:
            yield city, Exit(course.control - self._stations[city], self._half_width(pair))

    def _course(self, pair: Pair, bend: float) -> Curve:
        return Curve.bent(self._stations[pair[0]], self._stations[pair[1]], bend)

    def _half_width(self, pair: Pair) -> float:
        return len(self._corridors[pair]) * TRACK_PITCH / 2


def _beside(line: Curve, half_width: float, obstacles: Iterable[Obstacle]) -> list[Obstacle]:
    """The obstacles that a corridor could meet, seen as if it ran from 0 to 1 along the x axis."""
    start, heading, span = line.start, line.end - line.start, line.span
    return [
        Obstacle(seen, (radius + half_width) / span, cost)
        for spot, radius, cost in obstacles
        if 0.01 < (seen := (spot - start) / heading).real < 0.99 and abs(seen.imag) < 0.5
    ]


def _intrusion(bend: float, obstacles: Iterable[Obstacle]) -> float:
    """What an arc from 0 to 1 pays: an obstacle's full cost at its centre, and none at its rim."""
    return sum(
        cost * (1 - miss / radius)
        for spot, radius, cost in obstacles
        if (miss := abs(spot.imag - 4 * bend * spot.real * (1 - spot.real))) < radius
    )
