from collections.abc import Iterable, Sequence
from itertools import combinations

from games.common.phrases import phrase
from games.trains.cards import Hand
from games.trains.helpers import can_pay
from games.trains.map import Connection, Destination
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.routes import Route
from games.trains.rules import KEPT_DESTINATIONS, RAILS, free_connections, legal_connections
from games.trains.strategies import planner
from games.trains.strategies._survey import Costs, Survey

WIDTH = 8  # how many lines the search keeps
OPENING_WIDTH = 3  # fewer, since it is run for several pairs of destinations
SHORTLIST = 5  # how many pairs
OPENING_COST = 0.3  # what a pair's own cost counts, beside the worth of its line
ON_THE_LINE = 0.3  # the share of its cost that a route pays for a connection of the line
FULL_HAND = 20  # Saving up shows which colours come before the line is committed to any.
LAST_RAILS = 5  # It does not save up for these.


class Surveyor(planner.Planner):
    """It takes from Planner its routes, and its way of noticing that the deck is empty."""

    description = phrase(
        "Looks ahead for one long line that passes its destinations, saves up cards, and then "
        "builds the line from the middle outwards."
    )

    def keep(self, offered: Sequence[Destination]) -> Sequence[Destination]:
        opening = PlayerState(tuple(offered), RAILS, planner.AVERAGE_OPENING, (), ())
        survey = Survey(opening, _costs(self.map.connections, opening.cards))

        def cost(pair: Sequence[Destination]) -> float:
            return OPENING_COST * sum(map(survey.cost, pair))

        pairs = sorted(combinations(offered, KEPT_DESTINATIONS), key=cost)[:SHORTLIST]
        return max(pairs, key=lambda pair: survey.best_line(pair, OPENING_WIDTH).worth - cost(pair))

    def _decide(self, state: PlayerState, no_more_cards: bool) -> Action:
        if planner.is_last_turn(state):  # Plan no more than one connection.
            state = state._replace(rails=min(state.rails, planner.MAX_CONNECTION_LENGTH))
        affordable = list(legal_connections(self.map, state))
        if not affordable:
            return MORE_CARDS
        free = affordable if no_more_cards else free_connections(self.map, state)
        route, line = self._survey(state, free, can_draw=not no_more_cards)
        if ready := _payable(state, route):
            return ready[0]
        is_late = no_more_cards or len(free) <= planner.LAST_FEW
        if not is_late and state.cards.size < min(FULL_HAND, state.rails - LAST_RAILS):
            return MORE_CARDS
        if ready := _payable(planner.after_paying(state, route), line):
            return ready[0]
        spare = state if no_more_cards else planner.after_paying(state, route + line)
        return max(_payable(spare, affordable), key=lambda link: link.length, default=MORE_CARDS)

    def _survey(self, state: PlayerState, free: Route, can_draw: bool) -> tuple[Route, Route]:
        """What to acquire for the destinations, and what else for the line."""
        costs = _costs(free, state.cards)
        links = Survey(state, costs, can_draw).best_line(state.destinations, WIDTH).links
        # Losing a connection in the middle would halve the line, and at an end only shorten it.
        inner_first = sorted(links, key=lambda link: abs(2 * links.index(link) + 1 - len(links)))
        line = [link for link in inner_first if link in costs]
        route, _ = self._plan(state, costs | {link: ON_THE_LINE * costs[link] for link in line})
        return route, [link for link in line if link not in route]


def _costs(free: Iterable[Connection], hand: Hand) -> Costs:
    """A turn, the segments, and the cards that are still to be drawn."""
    return {
        link: planner.TURN + link.length + max(link.length - hand.of(link.colour), 0)
        for link in free
    }


def _payable(state: PlayerState, links: Iterable[Connection]) -> Route:
    return [link for link in links if can_pay(state, link)]
