from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from heapq import heappop, heappush
from itertools import combinations
from math import inf

from games.trains.cards import Hand
from games.trains.map import Colour, Connection, Destination, Map
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.rules import KEPT_DESTINATIONS, LOW_RAILS, RAILS, RuleSet
from games.trains.scoring import longest_path
from games.trains.strategy import Strategy

# Weights, all counted in segments. benchmarks/planner.py says which seeds to tune them on.
TURN = 2  # Acquiring takes a turn, which would otherwise have drawn two cards.
FIRST_IN_LINE = 8  # added to a connection that a rival who buys in order would take first
NO_ROUTE = 30
PATH_GAIN = 2  # for each segment added to the longest path
WORTH_A_TURN = 5

LAST_FEW = 15  # With no more free connections than this, any is worth having.

Route = list[Connection]  # only those that are still to be acquired


class Planner(Strategy):
    description = (
        "Builds the cheapest routes to its destinations, goes round whatever others take, and "
        "spends its spare cards on the longest path."
    )

    def __init__(self, game_map: Map, rules: RuleSet) -> None:
        super().__init__(game_map, rules)
        self._costs = _costs(game_map.connections)
        self._exits: dict[str, list[tuple[str, Connection]]] = defaultdict(list)
        for link in game_map.connections:
            self._exits[link.first].append((link.second, link))
            self._exits[link.second].append((link.first, link))
        self._hand_before: Hand | None = None

    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        return min(combinations(offered, KEPT_DESTINATIONS), key=self._difficulty)

    def play(self, state: PlayerState) -> Action:
        # Every turn changes the hand, except one that asks an empty deck for cards.
        no_more_cards = state.cards == self._hand_before or _is_last_turn(state)
        self._hand_before = state.cards
        taken = {link for owned in state.others for link in owned}
        wanted, _ = self._plan(state, taken)
        if affordable := [link for link in wanted if _can_pay(state, link)]:
            return min(affordable)
        spare = state if no_more_cards else _after_paying(state, wanted)
        gone = taken.union(state.acquired)
        free = [link for link in self.map.connections if link not in gone]
        worth = _worth([link for link in free if _can_pay(spare, link)], [*state.acquired, *wanted])
        least = 0 if no_more_cards or len(free) <= LAST_FEW else WORTH_A_TURN
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and worth[best] >= least else MORE_CARDS

    def _difficulty(self, pair: tuple[Destination, ...]) -> tuple[int, float]:
        """The cost of the best routes, and of the ways round in case others get there first."""
        opening = PlayerState(pair, RAILS, Hand(), acquired=(), others=())
        direct, missed = self._plan(opening, taken=set())
        detour, cut_off = self._plan(opening, taken=set(direct))
        return missed, sum(self._costs[link] for link in direct + detour) + cut_off * NO_ROUTE

    def _plan(self, state: PlayerState, taken: Set[Connection]) -> tuple[Route, int]:
        """What to acquire for the destinations, and how many of them are out of reach."""
        wanted: Route = []
        missed = 0
        for destination in state.destinations:
            route = self._cheapest_route(destination, {*state.acquired, *wanted}, taken)
            if route is not None and _segments(wanted + route) <= state.rails:
                wanted += route
            else:
                missed += 1
        return wanted, missed

    def _cheapest_route(
        self, destination: Destination, ours: Set[Connection], taken: Set[Connection]
    ) -> Route | None:
        """Dijkstra's search, in which our own connections cost nothing."""
        frontier: list[tuple[float, str, Route]] = [(0, destination.first, [])]
        cheapest = {destination.first: 0.0}
        while frontier:
            cost, city, route = heappop(frontier)
            if city == destination.second:
                return [link for link in route if link not in ours]
            if cost > cheapest[city]:
                continue
            for other, link in self._exits[city]:
                onward = cost if link in ours else cost + self._costs[link]
                if onward < cheapest.get(other, inf) and link not in taken:
                    cheapest[other] = onward
                    heappush(frontier, (onward, other, [*route, link]))
        return None


def _costs(links: Iterable[Connection]) -> dict[Connection, float]:
    """A connection is the safer, the more of its colour come before it and cost no more."""
    costs = {}
    earlier: dict[Colour, Counter[int]] = defaultdict(Counter)
    for link in links:
        lengths = earlier[link.colour]
        ahead = sum(count for length, count in lengths.items() if length <= link.length)
        costs[link] = TURN + link.length + FIRST_IN_LINE / (1 + ahead)
        lengths[link.length] += 1
    return costs


def _worth(choices: Iterable[Connection], ours: Sequence[Connection]) -> dict[Connection, int]:
    """What each would bring in segments, and towards the longest path."""
    cities = {city for link in ours for city in link[:2]}
    before = _segments(longest_path(ours))

    def gain(link: Connection) -> int:
        if link.first not in cities and link.second not in cities:
            return 0
        return _segments(longest_path([*ours, link])) - before

    return {link: link.length + PATH_GAIN * gain(link) for link in choices}


def _can_pay(state: PlayerState, link: Connection) -> bool:
    return state.cards.of(link.colour) >= link.length <= state.rails


def _after_paying(state: PlayerState, route: Route) -> PlayerState:
    """Cards that are still to be drawn count as less than none."""
    cards = state.cards
    for link in route:
        cards = cards.minus(link.colour, link.length)
    return state._replace(cards=cards, rails=state.rails - _segments(route))


def _is_last_turn(state: PlayerState) -> bool:
    return any(RAILS - _segments(owned) < LOW_RAILS for owned in state.others)


def _segments(links: Iterable[Connection]) -> int:
    return sum(link.length for link in links)
