"""What each entrant has got. Totals are whole numbers, so they add up alike in any order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import permutations
from typing import Literal, NamedTuple

from games.trains.league.rounding import rounded
from games.trains.manager import Table

# A deal's score is counted in these parts. Every table from 2 to 8 divides it evenly.
PARTS = 1680

Kind = Literal["best", "worst", "ejection"]


class Highlight(NamedTuple):
    """A game that is worth watching. Of two of a kind, the one that sorts first is kept."""

    order: int
    deal: int
    number: int


class Record(NamedTuple):
    """Against an opponent: how often the entrant ended ahead, level and behind."""

    won: int = 0
    tied: int = 0
    lost: int = 0

    @property
    def share(self) -> float:
        return (self.won + self.tied / 2) / sum(self)

    def plus(self, other: "Record") -> "Record":
        return Record(self.won + other.won, self.tied + other.tied, self.lost + other.lost)


@dataclass
class Totals:
    deals: int = 0
    parts: int = 0  # The sum of its deals' scores,
    squares: int = 0  # and of their squares.
    games: int = 0
    # Its points, in the games that it finished.
    segments: int = 0
    destinations: int = 0
    longest_path: int = 0
    faults: dict[str, int] = field(default_factory=dict)  # Its ejections, by kind.
    against: dict[str, Record] = field(default_factory=dict)  # by strategy
    highlights: dict[Kind, Highlight] = field(default_factory=dict)

    @property
    def ejections(self) -> int:
        return sum(self.faults.values())

    @property
    def rounded_points(self) -> list[Decimal]:
        """The means for segments, destinations and the longest path, in a game that it finished."""
        finished = max(self.games - self.ejections, 1)
        points = self.segments, self.destinations, self.longest_path
        return [rounded(each / finished, 1) for each in points]

    def add(self, other: "Totals") -> None:
        self.deals += other.deals
        self.parts += other.parts
        self.squares += other.squares
        self.games += other.games
        self.segments += other.segments
        self.destinations += other.destinations
        self.longest_path += other.longest_path
        self.faults = dict(Counter(self.faults) + Counter(other.faults))
        for strategy, record in other.against.items():
            self.meet(strategy, record)
        for kind, highlight in other.highlights.items():
            self.consider(kind, highlight)

    def meet(self, strategy: str, record: Record) -> None:
        self.against[strategy] = record.plus(self.against.get(strategy, Record()))

    def consider(self, kind: Kind, highlight: Highlight) -> None:
        self.highlights[kind] = min(highlight, self.highlights.get(kind, highlight))


def tally(tables: Iterable[Sequence[Table]], strategies: Mapping[str, str]) -> dict[str, Totals]:
    """The totals by name, from all the games of each table."""
    totals: dict[str, Totals] = defaultdict(Totals)
    for games in tables:
        results = [_add_game(totals, game, strategies) for game in games]
        for name in games[0].seats:
            won, tied, lost = map(sum, zip(*(result[name] for result in results), strict=True))
            parts = PARTS * (2 * won + tied) // (2 * (won + tied + lost))
            own = totals[name]
            own.deals += 1
            own.games += len(games)
            own.parts += parts
            own.squares += parts**2
    return dict(totals)


def _add_game(
    totals: dict[str, Totals], game: Table, strategies: Mapping[str, str]
) -> dict[str, Record]:
    """Returns each player's record in it."""
    _add_points(totals, game)
    ranks = {name: rank for rank, names in enumerate(game.ranking) for name in names}
    records = dict.fromkeys(game.seats, Record())
    for name, other in permutations(game.seats, 2):
        record = _outcome(ranks.get(name), ranks.get(other))
        records[name] = records[name].plus(record)
        totals[name].meet(strategies[other], record)
    return records


def _outcome(rank: int | None, theirs: int | None) -> Record:
    """An ejected player has no rank, and loses even to another who was ejected."""
    if rank is None or (theirs is not None and theirs < rank):
        return Record(lost=1)
    return Record(tied=1) if theirs == rank else Record(won=1)


def _add_points(totals: dict[str, Totals], game: Table) -> None:
    for ejected in game.ejections:
        own = totals[ejected.player]
        own.faults[ejected.kind] = own.faults.get(ejected.kind, 0) + 1
        own.consider("ejection", Highlight(0, game.round, game.number))
    out = {ejected.player for ejected in game.ejections}
    scores = [scored for scored in game.scores if scored.player not in out]
    for scored in scores:
        own = totals[scored.player]
        own.segments += scored.segments
        own.destinations += sum(each.points for each in scored.destinations)
        own.longest_path += scored.bonus
        lead = scored.total - max((each.total for each in scores if each is not scored), default=0)
        own.consider("best", Highlight(-lead, game.round, game.number))
        own.consider("worst", Highlight(lead, game.round, game.number))
