"""Who plays whom on which deal, and playing that.

Each deal seats everyone at random. A table plays the deal once for each rotation of its seats, so
the luck of the cards cancels out. A game depends only on the seed, the deal, the table and the
rotation, so tables can be played in any order, anywhere, and more than once.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil
from operator import itemgetter
from random import Random

from games.common.phrases import phrase, plural
from games.trains.dealer import Dealer
from games.trains.input import BadInput, Problem
from games.trains.manager import Table
from games.trains.map import Map
from games.trains.referee import Referee
from games.trains.roster import NewPlayer
from games.trains.rules import GameConfig, RuleSet, destinations_needed

DEALS = 50
SEATS = 4
MAX_GAMES = 200_000


@dataclass(eq=False)
class League:
    """Each entrant is a name and a strategy.

    Raises BadInput if it has too many games, or its map too few destinations.
    """

    map: Map
    entrants: Sequence[tuple[str, str]]
    deals: int
    seed: int
    seats: int = SEATS
    rules: RuleSet = "written"

    def __post_init__(self) -> None:
        self.strategies = dict(self.entrants)  # by the entrant's name
        self.sizes = table_sizes(len(self.entrants), self.seats)
        self.games = self.deals * len(self.entrants)
        self.tables = range(self.deals * len(self.sizes))  # Numbered across all the deals.
        self._dealer = Dealer(self.map, None, self.rules, self.seed)
        self._latest: tuple[int, GameConfig] | None = None
        if problem := self._problem():
            raise BadInput([Problem("", "", problem)])

    def play(self, table: int, new_player: NewPlayer) -> Iterator[Table]:
        """A table's games."""
        deal, place = divmod(table, len(self.sizes))
        for number in range(*_bounds(self.sizes)[place]):
            yield self.game(deal * len(self.entrants) + number, new_player)

    def game(self, index: int, new_player: NewPlayer) -> Table:
        """`index` counts the games of all the deals, from 0.

        The game has its deal as its round, and is numbered within the deal.
        """
        deal, number = divmod(index, len(self.entrants))
        bounds = _bounds(self.sizes)
        start, stop = bounds[bisect_right(bounds, number, key=itemgetter(1))]
        seating = _seating(self.sizes, self.seed, deal)
        seated = [self.entrants[n] for n in seating[number:stop] + seating[start:number]]
        # A seat's random numbers are part of the deal, so that they cancel out too.
        players = {
            name: new_player(strategy, f"{self.seed}/{deal}/{seat}")
            for seat, (name, strategy) in enumerate(seated)
        }
        try:
            events = Referee(players, self._config(deal + 1)).play()
        finally:
            for player in players.values():
                player.close()
        return Table(deal + 1, number + 1, len(self.entrants), tuple(players), events)

    def by_table(self, deal: Sequence[Table]) -> list[Sequence[Table]]:
        """All the games of one deal, in order, as `tally` takes them."""
        return [deal[start:stop] for start, stop in _bounds(self.sizes)]

    def _config(self, deal: int) -> GameConfig:
        """Shuffled once for all the games of a deal."""
        if not self._latest or self._latest[0] != deal:
            self._latest = deal, self._dealer.config(deal)
        return self._latest[1]

    def _problem(self) -> str | None:
        if self.games > MAX_GAMES:
            entrants = len(self.entrants)
            deals = plural("%(count)s deal", "%(count)s deals")
            return phrase(
                "%(entrants)s entrants and %(deals)s make %(games)s games, "
                "and the limit is %(limit)s. Play at most %(most)s.",
                entrants=entrants,
                deals=deals.fill(count=self.deals),
                games=self.games,
                limit=MAX_GAMES,
                most=deals.fill(count=MAX_GAMES // entrants),
            )
        has, needs = len(self._dealer.destinations), destinations_needed(self.sizes[0])
        if has < needs:
            return phrase(
                "The map has not enough destinations: it has %(has)s, and a table of "
                "%(seats)s needs %(needs)s.",
                has=has,
                seats=self.sizes[0],
                needs=needs,
            )
        return None


def table_sizes(entrants: int, seats: int) -> tuple[int, ...]:
    """Near-equal sizes, largest first. They exceed `seats` only if someone would sit alone."""
    tables = min(ceil(entrants / seats), entrants // 2)
    smaller, larger_tables = divmod(entrants, tables)
    return (smaller + 1,) * larger_tables + (smaller,) * (tables - larger_tables)


@lru_cache(maxsize=4)
def _bounds(sizes: tuple[int, ...]) -> list[tuple[int, int]]:
    return list(pairwise(accumulate(sizes, initial=0)))


@lru_cache(maxsize=4)
def _seating(sizes: tuple[int, ...], seed: int, deal: int) -> list[int]:
    """The entrants' numbers, table after table.

    A larger table plays more games, so the entrants queue for its seats, and all get as many.
    """
    count = sum(sizes)
    at_larger = sizes[0] * sizes.count(sizes[0])
    # After `count` deals everyone has had the same, and a new queue brings new neighbours.
    queue = Random(f"{seed}/queue/{deal // count}").sample(range(count), count)
    first = deal * at_larger % count
    queue = queue[first:] + queue[:first]
    random = Random(f"{seed}/seats/{deal}")
    groups = queue[:at_larger], queue[at_larger:]
    return [number for group in groups for number in random.sample(group, len(group))]
