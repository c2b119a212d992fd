"""The table of a league, and who in it cannot be told apart."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from games.trains.league.interval import score_and_interval
from games.trains.league.schedule import League
from games.trains.league.totals import Totals

DECIMALS = 4
MAX_USEFUL_INTERVAL = 0.5  # One that covers more than half of the scale says next to nothing.


class Standing(NamedTuple):
    name: str
    strategy: str
    totals: Totals
    score: float
    low: float
    high: float
    place: int  # Equal scores share one.
    # It could be anywhere between these: two entrants whose intervals overlap may be either way.
    best_place: int
    worst_place: int

    @property
    def has_too_few_games(self) -> bool:
        """Whether its place is open, and its interval too wide to narrow that down."""
        return self.best_place < self.worst_place and self.high - self.low > MAX_USEFUL_INTERVAL


def standings(league: League, totals: Mapping[str, Totals]) -> list[Standing]:
    """The best first. Equals stay in the order of entry."""
    figures = {
        name: [round(each, DECIMALS) for each in score_and_interval(totals[name])]
        for name in league.strategies
    }
    scores, lows, highs = (sorted(column) for column in zip(*figures.values(), strict=True))
    count = len(figures)
    rows = [
        Standing(
            name,
            league.strategies[name],
            totals[name],
            score,
            low,
            high,
            place=1 + count - bisect_right(scores, score),
            best_place=1 + count - bisect_right(lows, high),
            worst_place=count - bisect_left(highs, low),
        )
        for name, (score, low, high) in figures.items()
    ]
    return sorted(rows, key=lambda row: row.place)
