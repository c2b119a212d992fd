"""A league's standings, for a person at a terminal."""

from collections.abc import Sequence

from games.common.text import printable
from games.trains.league import Standing, headline
from games.trains.league.rounding import percent

HEADINGS = ("", "Name", "Strategy", "Score", "95% interval", "Could be", "Games", "Ejections")
_TEXT_COLUMNS = (1, 2)


def as_text(standings: Sequence[Standing]) -> str:
    rows = [HEADINGS, *map(_cells, standings)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            cell.ljust(width) if column in _TEXT_COLUMNS else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]
    leader, *others = standings
    rivals = {row.name: row.place for row in others if row.high >= leader.low}
    return "\n".join([*lines, headline(leader, rivals, printable)])


def _cells(row: Standing) -> tuple[str, ...]:
    places = dict.fromkeys([row.best_place, row.worst_place])
    return (
        str(row.place),
        printable(row.name),
        printable(row.strategy),
        percent(row.score, 1),
        f"{percent(row.low, 1)} to {percent(row.high, 1):>6}",
        "?" if row.has_too_few_games else " to ".join(map(str, places)),
        f"{row.totals.games:,}",
        f"{row.totals.ejections:,}",
    )
