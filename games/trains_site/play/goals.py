"""How a player stands with a destination."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from games.trains import rules
from games.trains.map import Destination, Map, segments
from games.trains.player import PlayerState
from games.trains.routes import Network


class Goal(NamedTuple):
    destination: Destination
    status: Literal["open", "joined", "lost"]
    note: str


def goals(game_map: Map, state: PlayerState, destinations: Iterable[Destination]) -> list[Goal]:
    network, own = Network(game_map), set(state.acquired)
    lengths = {each: each.length for each in rules.free_connections(game_map, state)}

    def goal(destination: Destination) -> Goal:
        route = network.cheapest_route(destination, own, lengths)
        if route is None:
            return Goal(destination, "lost", "cut off")
        if segments(route) > state.rails:
            return Goal(destination, "lost", "too few rails")
        if not route:
            return Goal(destination, "joined", "joined")
        return Goal(destination, "open", f"{segments(route)} segments{' to go' if own else ''}")

    return [*map(goal, destinations)]
