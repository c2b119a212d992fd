from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

MAX_LEADERS = 10

Row = TypeVar("Row")


class Leaderboard(NamedTuple):
    """The part of a ranking that the projector shows."""

    rows: Sequence[tuple[int, Any]]
    more_tied: int = 0  # With the last row, and left out for lack of room.


def ranked(rows: Iterable[Row], key: Callable[[Row], tuple[float, ...]]) -> list[tuple[int, Row]]:
    """Each row with its place, the lowest key first. Equals share a place: 1, 2, 2, 4."""
    ordered = sorted(rows, key=key)
    keys = [key(row) for row in ordered]
    return [(keys.index(key(row)) + 1, row) for row in ordered]


def leaderboard(
    ranking: Sequence[tuple[int, Row]], has_scored: Callable[[Row], object], *, everyone: bool
) -> Leaderboard:
    """Everyone, or the leaders: those who have scored, and are in the upper half and not last."""
    if everyone:
        return Leaderboard(ranking)
    last_place = ranking[-1][0] if ranking else 1
    lowest = max(1, min(MAX_LEADERS, (len(ranking) + 1) // 2, last_place - 1))
    rows = [(place, row) for place, row in ranking if place <= lowest and has_scored(row)]
    return Leaderboard(rows[:MAX_LEADERS], len(rows[MAX_LEADERS:]))
