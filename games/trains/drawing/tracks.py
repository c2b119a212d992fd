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
STATION_MARGIN = STATION_RADIUS + 4  # From the middle of a station to the nearest segment.
CLEARANCE = STATION_RADIUS + 24  # Wanted between a passing track and the middle of a station.

BENDS = (0, *(side * step * 0.04 for step in range(1, 9) for side in (1, -1)))
NARROWEST_FORK = math.radians(18)
# With more, bending hardly helps, and the search would take many seconds.
MAX_CORRIDORS_TO_BEND = 200

# The costs of a route. Leaving a station right on top of another corridor costs 1.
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

    direction: Point
    half_width: float

    def angle_to(self, other: "Exit") -> float:
        return abs(cmath.phase(other.direction / self.direction))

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
    router = _Router(stations, corridors)
    return {
        connection: track
        for pair, parallel in corridors.items()
        for connection, track in zip(parallel, router.tracks(pair), strict=True)
    }


class _Router:
    """Chooses the route of every corridor. Short ones go first, so it is long ones that bend."""

    def __init__(
        self, stations: Mapping[str, Point], corridors: Mapping[Pair, list[Connection]]
    ) -> None:
        self._stations = stations
        self._corridors = corridors
        self._routes: dict[Pair, Curve] = {}
        self._exits: defaultdict[str, dict[Pair, Exit]] = defaultdict(dict)
        self._obstacles = [
            Obstacle(spot, CLEARANCE, COST_OF_A_STATION) for spot in stations.values()
        ]
        may_bend = len(corridors) <= MAX_CORRIDORS_TO_BEND
        for pair in sorted(corridors, key=lambda pair: self._route(pair, 0).span):
            self._place(pair, self._route(pair, self._best_bend(pair) if may_bend else 0))

    def tracks(self, pair: Pair) -> Iterator[Track]:
        route, parallel = self._routes[pair], self._corridors[pair]
        head, tail = (self._bare_rail(pair, city) / route.span for city in pair)
        middle = route.between(head, 1 - tail)
        for lane, connection in enumerate(parallel):
            offset = (lane - (len(parallel) - 1) / 2) * TRACK_PITCH
            yield Track(route.start, middle.shifted(offset), route.end, connection.length)

    def _place(self, pair: Pair, route: Curve) -> None:
        self._routes[pair] = route
        for city, exit_ in self._exits_of(pair, route):
            self._exits[city][pair] = exit_
        self._obstacles.extend(
            Obstacle(route.at(eighth / 8), self._half_width(pair), COST_OF_OVERLAP)
            for eighth in range(2, 7)
        )

    def _bare_rail(self, pair: Pair, city: str) -> float:
        """Segments begin where the corridor has parted from its neighbours, if it is that long."""
        exits, span = self._exits[city], self._routes[pair].span
        length = max(connection.length for connection in self._corridors[pair])
        spare = min(span / 4, max(STATION_MARGIN, (span - length * SHORTEST_SEGMENT) / 2))
        wanted = STATION_MARGIN + self._half_width(pair) / 3
        for other, exit_ in exits.items():
            if wanted >= spare:
                break
            if other != pair:
                wanted = max(wanted, exits[pair].parts_from(exit_))
        return min(wanted, spare)

    def _best_bend(self, pair: Pair) -> float:
        obstacles = _relative_to(self._route(pair, 0), self._half_width(pair), self._obstacles)

        def cost(bend: float) -> float:
            bending = COST_OF_BENDING * abs(bend)
            return _obstacle_cost(bend, obstacles) + self._crowding_cost(pair, bend) + bending

        return min(BENDS, key=cost)

    def _crowding_cost(self, pair: Pair, bend: float) -> float:
        """Up to 1 for each corridor that leaves one of the same cities in much the same way."""
        return sum(
            max(0, 1 - exit_.angle_to(other) / NARROWEST_FORK)
            for city, exit_ in self._exits_of(pair, self._route(pair, bend))
            for other in self._exits[city].values()
        )

    def _exits_of(self, pair: Pair, route: Curve) -> Iterator[tuple[str, Exit]]:
        for city in pair:
            yield city, Exit(route.control - self._stations[city], self._half_width(pair))

    def _route(self, pair: Pair, bend: float) -> Curve:
        return Curve.bent(self._stations[pair[0]], self._stations[pair[1]], bend)

    def _half_width(self, pair: Pair) -> float:
        return len(self._corridors[pair]) * TRACK_PITCH / 2


def _relative_to(line: Curve, half_width: float, obstacles: Iterable[Obstacle]) -> list[Obstacle]:
    """The obstacles that a corridor could meet, in coordinates where it runs from 0 to 1."""
    start, direction, span = line.start, line.end - line.start, line.span
    return [
        Obstacle(seen, (radius + half_width) / span, cost)
        for spot, radius, cost in obstacles
        if 0.01 < (seen := (spot - start) / direction).real < 0.99 and abs(seen.imag) < 0.5
    ]


def _obstacle_cost(bend: float, obstacles: Iterable[Obstacle]) -> float:
    """For an arc from 0 to 1: an obstacle's full cost at its centre, and none at its rim."""
    return sum(
        cost * (1 - miss / radius)
        for spot, radius, cost in obstacles
        if (miss := abs(spot.imag - 4 * bend * spot.real * (1 - spot.real))) < radius
    )
