"""Finding routes between the two cities of a destination."""

from collections import defaultdict
from collections.abc import Mapping, Set
from heapq import heappop, heappush
from math import inf

from games.trains.map import Connection, Destination, Map

Route = list[Connection]  # only those that are still to be acquired


class Network:
    def __init__(self, game_map: Map) -> None:
        self._exits: dict[str, list[tuple[str, Connection]]] = defaultdict(list)
        for link in game_map.connections:
            self._exits[link.first].append((link.second, link))
            self._exits[link.second].append((link.first, link))

    def cheapest_route(
        self, destination: Destination, ours: Set[Connection], costs: Mapping[Connection, float]
    ) -> Route | None:
        """Dijkstra's search. Our own connections are free, and those with no cost are closed."""
        frontier: list[tuple[float, str, Route]] = [(0, destination.first, [])]
        cheapest = {destination.first: 0.0}
        while frontier:
            cost, city, route = heappop(frontier)
            if city == destination.second:
                return [link for link in route if link not in ours]
            if cost > cheapest[city]:
                continue
            for other, link in self._exits[city]:
                onward = cost if link in ours else cost + costs.get(link, inf)
                if onward < cheapest.get(other, inf):
                    cheapest[other] = onward
                    heappush(frontier, (onward, other, [*route, link]))
        return None
