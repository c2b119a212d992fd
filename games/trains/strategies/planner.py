from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import exp, inf

from games.common.phrases import phrase
from games.trains.cards import Hand
from games.trains.helpers import can_pay
from games.trains.map import Colour, Connection, Destination, Map, segments
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.routes import Network, Route
from games.trains.rules import KEPT_DESTINATIONS, LOW_RAILS, RAILS, RuleSet, free_connections
from games.trains.scoring import longest_path
from games.trains.strategy import Strategy

# The weights are counted in segments. benchmarks/planner.py says which seeds to tune them on.
TURN = 2  # Acquiring takes a turn, which would otherwise have drawn two cards.
RISK = 20  # the cost of counting on a connection that a rival is about to take
RIVALS_PACE = 4  # what rivals build in a colour while we draw one card of it
NO_ROUTE = 40
DETOUR_SHARE = 0.4  # how much the second-best route matters, beside the best
PATH_GAIN = 2  # for each segment added to the longest path
WORTH_A_TURN = 5

LAST_FEW = 15  # With no more free connections than this, any is worth having.
MAX_CONNECTION_LENGTH = 5
AVERAGE_OPENING = Hand(1, 1, 1, 1)

Costs = dict[Connection, float]  # of the connections that may be used


class Planner(Strategy):
    description = phrase(
        "Builds the cheapest routes to its destinations, goes round whatever others take, and "
        "spends its spare cards on the longest path."
    )

    def __init__(self, game_map: Map, rules: RuleSet) -> None:
        super().__init__(game_map, rules)
        self._network = Network(game_map)
        self._hand_before: Hand | None = None
        self._decided_for: tuple[PlayerState, bool] | None = None
        self._decision: Action = MORE_CARDS

    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        costs = _costs(self.map.connections, AVERAGE_OPENING)
        pairs = combinations(offered, KEPT_DESTINATIONS)
        return min(pairs, key=lambda pair: self._difficulty(pair, costs))

    def play(self, state: PlayerState) -> Action:
        # Every turn changes the hand, except one that asks an empty deck for cards.
        no_more_cards = state.cards == self._hand_before or is_last_turn(state)
        self._hand_before = state.cards
        # A long deck brings thousands of turns that only add cards which could never be spent.
        situation = _without_surplus(state), no_more_cards
        if situation != self._decided_for:
            self._decided_for, self._decision = situation, self._decide(*situation)
        return self._decision

    def route(self, state: PlayerState) -> Route:
        """What it means to acquire for its destinations."""
        return self._plan(state, _costs(free_connections(self.map, state), state.cards))[0]

    def _decide(self, state: PlayerState, no_more_cards: bool) -> Action:
        free, wanted = free_connections(self.map, state), self.route(state)
        if affordable := [link for link in wanted if can_pay(state, link)]:
            return min(affordable)
        is_late = no_more_cards or len(free) <= LAST_FEW
        if wanted and not is_late:
            return MORE_CARDS  # A turn spent elsewhere gives rivals time to cut the route.
        spare = state if no_more_cards else after_paying(state, wanted)
        choices = tuple(link for link in free if can_pay(spare, link))
        worth = _worth(choices, (*state.acquired, *wanted))
        least = 0 if is_late else WORTH_A_TURN
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and worth[best] >= least else MORE_CARDS

    def _difficulty(self, pair: tuple[Destination, ...], costs: Costs) -> tuple[int, float]:
        """The cost of the best routes, and of the ways round in case others get there first."""
        opening = PlayerState(pair, RAILS, AVERAGE_OPENING, acquired=(), others=())
        direct, missed = self._plan(opening, costs)
        detour, cut_off = self._plan(opening, costs | dict.fromkeys(direct, inf))
        fallback = sum(costs[link] for link in detour) + cut_off * NO_ROUTE
        return missed, sum(costs[link] for link in direct) + DETOUR_SHARE * fallback

    def _plan(self, state: PlayerState, costs: Costs) -> tuple[Route, int]:
        """What to acquire for the destinations, and how many of them are out of reach."""
        wanted: Route = []
        missed = 0
        for destination in state.destinations:
            route = self._network.cheapest_route(destination, {*state.acquired, *wanted}, costs)
            if route is not None and segments(wanted + route) <= state.rails:
                wanted += route
            else:
                missed += 1
        return wanted, missed


def _costs(free: Iterable[Connection], hand: Hand) -> Costs:
    """Rivals mostly buy in order, so an early connection may go before we have saved up for it."""
    costs: Costs = {}
    ahead: Counter[Colour] = Counter()
    for link in free:
        lacking = link.length - hand.of(link.colour)
        danger = exp(-ahead[link.colour] / (RIVALS_PACE * lacking)) if lacking > 0 else 0
        costs[link] = TURN + link.length + RISK * danger
        ahead[link.colour] += link.length
    return costs


@lru_cache(maxsize=16)  # A table's Planners ask the same from turn to turn.
def _worth(choices: tuple[Connection, ...], ours: tuple[Connection, ...]) -> dict[Connection, int]:
    """What each would bring in segments, and towards the longest path."""
    cities = {city for link in ours for city in link[:2]}
    before = segments(longest_path(ours))

    def gain(link: Connection) -> int:
        if link.first not in cities and link.second not in cities:
            return 0
        return segments(longest_path([*ours, link])) - before

    return {link: link.length + PATH_GAIN * gain(link) for link in choices}


def _without_surplus(state: PlayerState) -> PlayerState:
    """More cards of one colour than this change neither a cost nor what can be paid for."""
    most = max(state.rails, MAX_CONNECTION_LENGTH)
    return state._replace(cards=Hand(*(min(count, most) for count in state.cards)))


def after_paying(state: PlayerState, route: Route) -> PlayerState:
    """Cards that are still to be drawn count as less than none."""
    cards = state.cards
    for link in route:
        cards = cards.minus(link.colour, link.length)
    return state._replace(cards=cards, rails=state.rails - segments(route))


def is_last_turn(state: PlayerState) -> bool:
    return any(RAILS - segments(owned) < LOW_RAILS for owned in state.others)
