"""The map: cities, the connections between them, and the destinations that those make."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Literal, NamedTuple

Colour = Literal["blue", "green", "red", "white"]
COLOURS: tuple[Colour, ...] = ("blue", "green", "red", "white")

# Makes a named tuple from a tuple of all its fields, in less than half the time of its constructor.
# It is for those that every turn makes.
make = tuple.__new__


class City(NamedTuple):
    name: str
    x: int
    y: int


class Connection(NamedTuple):
    """The fields are in the order that sorts connections; `first` < `second`."""

    first: str
    second: str
    length: int
    colour: Colour


class Destination(NamedTuple):
    first: str
    second: str


class Map(NamedTuple):
    """`connections` is sorted: strategies rely on that order."""

    width: int
    height: int
    cities: tuple[City, ...]
    connections: tuple[Connection, ...]


def segments(connections: Iterable[Connection]) -> int:
    return sum(connection.length for connection in connections)


def networks(connections: Iterable[Connection]) -> dict[str, list[str]]:
    """For each city that the connections touch, all the cities of its network, itself included.

    Cities that are joined share one list.
    """
    network_of: dict[str, list[str]] = {}
    for first, second, _, _ in connections:
        larger = network_of.setdefault(first, [first])
        smaller = network_of.setdefault(second, [second])
        if larger is not smaller:
            if len(larger) < len(smaller):
                larger, smaller = smaller, larger
            larger += smaller
            for city in smaller:
                network_of[city] = larger
    return network_of


class Destinations:
    """The destinations of a map, in order.

    500 cities can have 124,750 and a game needs at most 19, so each is made only when asked for.
    """

    def __init__(self, game_map: Map) -> None:
        network_of = networks(game_map.connections)
        self._cities = sorted(network_of)
        self._later: dict[str, list[str]] = {}
        for city in self._cities:
            network = network_of[city]
            network.sort()
            self._later[city] = network[bisect_right(network, city) :]
        # The position of the first destination that begins with each city, and then the count.
        self._starts = [0, *accumulate(len(later) for later in self._later.values())]

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, position: int) -> Destination:
        if not 0 <= position < len(self):
            raise IndexError(position)
        place = bisect_right(self._starts, position) - 1
        city = self._cities[place]
        return Destination(city, self._later[city][position - self._starts[place]])

    def __iter__(self) -> Iterator[Destination]:
        return (Destination(city, other) for city in self._cities for other in self._later[city])

    def joins(self, one: str, other: str) -> bool:
        """Whether the two cities, in either order, form a destination."""
        return max(one, other) in self._later.get(min(one, other), ())
