"""What every bot needs, under the names that the reference gives. The rules' own code does it."""

from collections.abc import Iterable
from functools import lru_cache

from games.trains import scoring
from games.trains.map import Connection, Destination, Map, segments
from games.trains.player import MORE_CARDS, PlayerState
from games.trains.routes import Network, Route
from games.trains.rules import free_connections, legal_connections
from games.trains.scoring import longest_path
from games.trains.state import Seat

__all__ = [
    "MORE_CARDS", "affordable", "can_pay", "cheapest_route", "free_connections", "longest_path",
    "neighbours", "score", "segments",
]  # fmt: skip

_network = lru_cache(maxsize=1)(Network)


def affordable(game_map: Map, state: PlayerState) -> list[Connection]:
    """The connections that the player may take now, in order."""
    return list(legal_connections(game_map, state))


def can_pay(state: PlayerState, connection: Connection) -> bool:
    return state.cards.of(connection.colour) >= connection.length <= state.rails


def neighbours(connections: Iterable[Connection], city: str) -> list[tuple[str, Connection]]:
    """Each city that one of the connections joins to this one, with that connection."""
    return [
        (each.second if each.first == city else each.first, each)
        for each in connections
        if city in (each.first, each.second)
    ]


def cheapest_route(
    game_map: Map, state: PlayerState | None, destination: Destination
) -> Route | None:
    """The free connections that would join it with the fewest rails. None if it is cut off.

    With no state, as in `keep`, the board is empty.
    """
    names = {city.name for city in game_map.cities}
    if strays := [end for end in destination if end not in names]:
        raise ValueError(f"A destination is two cities of the map, and {strays[0]!r} is not one.")
    free = free_connections(game_map, state) if state else game_map.connections
    own = {*state.acquired} if state else set()
    costs = {each: each.length for each in free}
    return _network(game_map).cheapest_route(Destination(*destination), own, costs)


def score(state: PlayerState) -> int:
    """The player's points if the game ended now."""
    others = [Seat("", acquired=owned) for owned in state.others]
    return scoring.score([Seat("", state.destinations, acquired=state.acquired), *others])[0].total
