from collections.abc import Callable, Iterable
from typing import TypeVar

Row = TypeVar("Row")


def ranked(rows: Iterable[Row], key: Callable[[Row], tuple[int, ...]]) -> list[tuple[int, Row]]:
    """Each row with its place, the lowest key first. Equals share a place: 1, 2, 2, 4."""
    ordered = sorted(rows, key=key)
    keys = [key(row) for row in ordered]
    return [(keys.index(key(row)) + 1, row) for row in ordered]
