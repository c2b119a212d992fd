"""A league's result as JSON and as the rows of a spreadsheet, for the command and the site."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from games.trains.league.standings import Standing


def to_json(seed: int, deals: int, standings: Sequence[Standing]) -> dict[str, Any]:
    return {
        "seed": seed,
        "deals": deals,
        "games": deals * len(standings),
        "standings": [
            {
                "name": row.name,
                "strategy": row.strategy,
                "games": row.totals.games,
                "score": row.score,
                "low": row.low,
                "high": row.high,
                "ejections": row.totals.ejections,
            }
            for row in standings
        ],
    }


def csv_rows(standings: Iterable[Standing]) -> Iterator[Sequence[object]]:
    yield (
        *("Place", "Name", "Strategy", "Score", "Low", "High", "Best place", "Worst place"),
        *("Games", "Ejections", "Segments", "Destinations", "Longest path"),
    )
    for row in standings:
        yield (
            *(row.place, row.name, row.strategy, row.score, row.low, row.high),
            *(row.best_place, row.worst_place, row.totals.games, row.totals.ejections),
            *map(float, row.totals.rounded_points),
        )
