"""Surveyor's look-ahead: a beam search for one long line that passes near its destinations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from math import exp, inf
from operator import attrgetter
from typing import NamedTuple

from games.trains.cards import Hand
from games.trains.map import Connection, Destination, segments
from games.trains.player import PlayerState
from games.trains.rules import LOW_RAILS, RAILS

# The weights are counted in segments. benchmarks/surveyor.py says which seeds to tune them on.
TURN = 1.5  # Acquiring takes a turn, so a few long connections beat many short ones.
STAYS_FREE = 0.93  # the chance that a connection is still there when we come to it
HURRY = 1.5  # how fast hope of a missing card fades as a rival's rails run out
SPUR = 0.7  # for each unit of cost that the destinations need beside the line
WORST_SPUR = 30  # A destination that costs more is as good as lost.
EXITS = 7  # Only a city's best few count, which bounds the time on a dense map.

Costs = dict[Connection, float]  # of the connections that may be acquired


class End(NamedTuple):
    city: str
    chance: float  # that the line gets built this far from where it began


class Gap(NamedTuple):
    """What it costs to join a destination directly, and each of its cities to a line."""

    destination: Destination
    direct: float
    first: float = inf
    second: float = inf


class Line(NamedTuple):
    """A path that visits no city twice, and what is left once it is paid for."""

    links: tuple[Connection, ...]  # from the tail to the head
    tail: End
    head: End
    cities: frozenset[str]
    rails: int
    cards: Hand  # Negative for a colour that must still be drawn.
    gaps: tuple[Gap, ...]
    gain: float = 0  # the segments to be expected of it, less its turns
    worth: float = -inf  # the gain, less the spurs to the destinations

    def turned(self) -> "Line":
        return Line(self.links[::-1], self.head, self.tail, *self[3:])


class Survey:
    """The board as one player finds it on one turn."""

    def __init__(self, state: PlayerState, costs: Costs, can_draw: bool = True) -> None:
        self._state = state
        rails_to_go = RAILS - LOW_RAILS + 1 - max(map(segments, state.others), default=0)
        self._hurry = HURRY / max(rails_to_go, 1) if can_draw else inf
        self._exits: dict[str, list[tuple[str, float, Connection]]] = defaultdict(list)
        best_first = sorted(costs, key=lambda link: costs[link] / link.length)
        for link in (*state.acquired, *best_first):
            here, there = self._exits[link.first], self._exits[link.second]
            if len(here) < EXITS or len(there) < EXITS:
                here.append((link.second, costs.get(link, 0), link))
                there.append((link.first, costs.get(link, 0), link))
        self._costs_from = {city: self._spread(city) for city in _cities(state.destinations)}

    def cost(self, destination: Destination) -> float:
        return self._costs_from[destination.first].get(destination.second, inf)

    def best_line(self, destinations: Sequence[Destination], width: int) -> Line:
        """Grows lines by a connection at either end, again and again, and keeps the best few."""
        state = self._state
        gaps = tuple(Gap(each, min(self.cost(each), WORST_SPUR)) for each in destinations)
        best = Line((), End("", 1), End("", 1), frozenset(), state.rails, state.cards, gaps)
        starts = _cities([*destinations, *state.acquired])
        beam = [self._begin(best, city) for city in starts]
        while beam := _best_distinct(self._longer(beam), width):
            best = max(best, beam[0], key=attrgetter("worth"))
        return best

    def _begin(self, empty: Line, city: str) -> Line:
        end, gaps = End(city, 1), self._nearer(empty.gaps, city)
        return empty._replace(tail=end, head=end, cities=frozenset([city]), gaps=gaps)

    def _longer(self, lines: Iterable[Line]) -> Iterator[Line]:
        for each in lines:
            for line in (each, each.turned()) if each.links else (each,):
                for city, cost, link in self._exits[line.head.city][:EXITS]:
                    if city not in line.cities and (not cost or link.length <= line.rails):
                        yield self._extend(line, link, city, is_ours=not cost)

    def _extend(self, line: Line, link: Connection, city: str, is_ours: bool) -> Line:
        links, tail, (_, chance), cities, rails, cards, gaps, gain, _ = line
        if is_ours:
            gain += chance * link.length
        else:
            if (missing := link.length - cards.of(link.colour)) > 0:
                chance *= exp(-self._hurry * missing)
            chance *= STAYS_FREE
            gain += chance * (link.length - TURN)
            rails, cards = rails - link.length, cards.minus(link.colour, link.length)
        gaps, head = self._nearer(gaps, city), End(city, chance)
        worth = gain - SPUR * sum([min(gap.direct, gap.first + gap.second) for gap in gaps])
        return Line((*links, link), tail, head, cities | {city}, rails, cards, gaps, gain, worth)

    def _nearer(self, gaps: Iterable[Gap], city: str) -> tuple[Gap, ...]:
        """The gaps once the line passes through this city too."""
        nearer = []
        for gap in gaps:
            destination, direct, first, second = gap
            to_first = self._costs_from[destination.first].get(city, inf)
            to_second = self._costs_from[destination.second].get(city, inf)
            if to_first < first or to_second < second:
                gap = Gap(destination, direct, min(first, to_first), min(second, to_second))
            nearer.append(gap)
        return tuple(nearer)

    def _spread(self, start: str) -> dict[str, float]:
        """Dijkstra's search, for the cost to every city in reach."""
        cheapest, frontier = {start: 0.0}, [(0.0, start)]
        while frontier:
            so_far, city = heappop(frontier)
            if so_far == cheapest[city]:
                for other, cost, _ in self._exits[city]:
                    if (onward := so_far + cost) < cheapest.get(other, inf):
                        cheapest[other] = onward
                        heappush(frontier, (onward, other))
        return cheapest


def _cities(pairs: Iterable[Destination | Connection]) -> list[str]:
    return sorted({city for pair in pairs for city in (pair.first, pair.second)})


def _best_distinct(lines: Iterable[Line], width: int) -> list[Line]:
    """Lines with the same cities and ends have the same future, and would crowd the rest out."""
    best: dict[object, Line] = {}
    for line in sorted(lines, key=attrgetter("worth"), reverse=True):
        best.setdefault((line.cities, frozenset([line.tail.city, line.head.city])), line)
        if len(best) == width:
            break
    return list(best.values())
