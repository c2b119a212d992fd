"""Who plays whom on which deal, and playing that.

Each deal seats everyone at random. A table plays the deal once for each rotation of its seats, so
the luck of the cards cancels out. A game depends only on the seed, the deal, the table and the
rotation, so tables can be played in any order, anywhere, and more than once.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil
from random import Random

from games.common.text import counted
from games.trains.dealer import Dealer
from games.trains.input import BadInput, Problem
from games.trains.manager import Table
from games.trains.map import Map
from games.trains.referee import Referee
from games.trains.roster import NewPlayer
from games.trains.rules import RuleSet, destinations_needed

DEALS = 50
SEATS = 4
MAX_GAMES = 200_000


class League:
    """Each entrant is a name and a strategy.

    Raises BadInput if it has too many games, or its map too few destinations.
    """

    def __init__(
        self,
        game_map: Map,
        entrants: Sequence[tuple[str, str]],
        deals: int,
        seed: int,
        seats: int = SEATS,
        rules: RuleSet = "written",
    ) -> None:
        self.map = game_map
        self.entrants = entrants
        self.strategies = dict(entrants)  # by the entrant's name
        self.deals = deals
        self.seed = seed
        self.rules = rules
        self.sizes = table_sizes(len(entrants), seats)
        self.games = deals * len(entrants)
        self.tables = range(deals * len(self.sizes))  # Numbered across all the deals.
        self._dealer = Dealer(game_map, None, rules, seed)
        if problem := self._problem():
            raise BadInput([Problem("", "", problem)])

    def play(
        self, table: int, new_player: NewPlayer, heartbeat: Callable[[], None] = lambda: None
    ) -> Iterator[Table]:
        """A table's games. Each has its deal as its round, and is numbered within the deal."""
        deal, place = divmod(table, len(self.sizes))
        start, stop = _bounds(self.sizes)[place]
        seated = [self.entrants[n] for n in _seating(self.sizes, self.seed, deal)[start:stop]]
        config = self._dealer.config(deal + 1)
        for turn in range(len(seated)):
            # A seat's random numbers are part of the deal, so that they cancel out too.
            players = {
                name: new_player(strategy, f"{self.seed}/{deal}/{seat}")
                for seat, (name, strategy) in enumerate(seated[turn:] + seated[:turn])
            }
            try:
                events = Referee(players, config).play(heartbeat)
            finally:
                for player in players.values():
                    player.close()
            yield Table(deal + 1, start + turn + 1, len(self.entrants), tuple(players), events)

    def _problem(self) -> str | None:
        if self.games > MAX_GAMES:
            entrants = len(self.entrants)
            return (
                f"{entrants:,} entrants and {counted(self.deals, 'deal')} make {self.games:,} "
                f"games, and the limit is {MAX_GAMES:,}. Play at most "
                f"{counted(MAX_GAMES // entrants, 'deal')}."
            )
        has, needs = len(self._dealer.destinations), destinations_needed(self.sizes[0])
        if has < needs:
            return (
                f"The map has not enough destinations: it has {has}, and a table of "
                f"{self.sizes[0]} needs {needs}."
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
