"""Scores and ranks at the end of a game."""

from collections.abc import Iterable, Sequence

from games.trains.events import DestinationScore, Rank, Scored
from games.trains.map import Connection, networks, segments
from games.trains.state import Seat

DESTINATION_POINTS = 10
LONGEST_PATH_POINTS = 20

Path = tuple[Connection, ...]


def score(seats: Sequence[Seat]) -> list[Scored]:
    paths = [longest_path(seat.acquired) for seat in seats]
    lengths = [segments(path) for path in paths]
    longest = max(lengths, default=0)
    return [
        _score_seat(seat, path, LONGEST_PATH_POINTS if 0 < length == longest else 0)
        for seat, path, length in zip(seats, paths, lengths, strict=True)
    ]


def rank(scores: Sequence[Scored]) -> tuple[Rank, ...]:
    """One rank for each distinct total, highest first."""
    return tuple(
        tuple(sorted(scored.player for scored in scores if scored.total == total))
        for total in sorted({scored.total for scored in scores}, reverse=True)
    )


def longest_path(connections: Iterable[Connection]) -> Path:
    """A path with the most segments that visits no city twice.

    The search is exhaustive, and safe however dense the map: 45 rails buy at most 15
    connections, which make a few thousand paths at worst.
    """
    exits = _exits(connections)
    best: Path = ()
    best_length = 0
    path: list[Connection] = []

    def extend(city: str, length: int) -> None:
        nonlocal best, best_length
        if length > best_length:
            best, best_length = tuple(path), length
        onward = exits.pop(city)  # A city is missing from `exits` while it is on the path.
        for other, link in onward.items():
            if other in exits:
                path.append(link)
                extend(other, length + link.length)
                path.pop()
        exits[city] = onward

    for city in list(exits):
        extend(city, 0)
    return best


def _exits(connections: Iterable[Connection]) -> dict[str, dict[str, Connection]]:
    """From each city, the longest connection to each neighbour: a path can use only one."""
    exits: dict[str, dict[str, Connection]] = {}
    for connection in sorted(connections):  # of two parallel ones, the longer comes later
        exits.setdefault(connection.first, {})[connection.second] = connection
        exits.setdefault(connection.second, {})[connection.first] = connection
    return exits


def _score_seat(seat: Seat, path: Path, bonus: int) -> Scored:
    built = segments(seat.acquired)
    destinations = tuple(_score_destinations(seat))
    total = built + sum(destination.points for destination in destinations) + bonus
    return Scored(seat.name, built, destinations, path, bonus, total)


def _score_destinations(seat: Seat) -> Iterable[DestinationScore]:
    network_of = networks(seat.acquired)
    for destination in seat.destinations:
        made = destination.second in network_of.get(destination.first, ())
        points = DESTINATION_POINTS if made else -DESTINATION_POINTS
        yield DestinationScore(destination, made, points)
