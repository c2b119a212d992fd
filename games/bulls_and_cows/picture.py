"""Where each secret lies in the picture of all 5,040, and SVG paths through some of them.

Secrets run in rising order down the columns. A column shares its first two digits, and a block
of columns its first. A path is a few strokes, which the stylesheet dashes into squares.
"""

from collections.abc import Iterable
from itertools import groupby

ROWS = 8 * 7
COLUMNS_IN_BLOCK = 9


def place(index: int) -> tuple[int, int]:
    """The column and row of a secret. An empty column parts the blocks."""
    column, row = divmod(index, ROWS)
    return column + column // COLUMNS_IN_BLOCK, row


def path(indexes: Iterable[int]) -> str:
    """One stroke for each run of neighbours in a column. The indexes must be rising."""
    runs = groupby(enumerate(indexes), key=lambda at: (at[1] // ROWS, at[1] - at[0]))
    return "".join(_stroke([index for _, index in run]) for _, run in runs)


def _stroke(run: list[int]) -> str:
    column, row = place(run[0])
    return f"M{column} {row}v{len(run)}"
