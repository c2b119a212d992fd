"""Rows of cells, what their columns mean, and how many there may be."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from games.common.phrases import joined, phrase
from games.common.refusal import Refusal

MAX_MB = 2
MAX_BYTES = MAX_MB * 1024 * 1024
MAX_ROWS = 20_000  # Empty ones count.
MAX_COLUMNS = 500
MAX_CELLS = 500_000


class BadSheet(Refusal):
    """Each argument is a whole message, which names its line if it has one."""

    def __str__(self) -> str:
        return joined("\n", self.args)


class Row(NamedTuple):
    line: int  # As an editor or a spreadsheet numbers it.
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]  # No row is empty, or ends in an empty cell.
    name: str = ""  # In a workbook.
    separator: str = "\t"
    is_grid: bool = True  # Even the first row has all its separators, as from a spreadsheet.

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


class Columns(NamedTuple):
    """How to read a sheet. Several columns may share a role, as first and last names do."""

    roles: dict[int, str]  # By column, from 0.
    start: int = 0  # How many rows are titles and headings.

    def having(self, role: str) -> list[int]:
        return sorted(column for column, each in self.roles.items() if each == role)

    def cells(self, row: Row, role: str) -> list[str]:
        return [row.cell(column) for column in self.having(role)]


def tidy_rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """The rows that have anything in them, with single spaces in each cell. Raises BadSheet."""
    rows, cell_count = [], 0
    for line, cells in numbered:
        while cells and not cells[-1].strip():
            cells.pop()
        cell_count += len(cells)
        check_size(line, len(cells), cell_count)
        if any(tidy := tuple(map(_tidy, cells))):
            rows.append(Row(line, tidy))
    return rows


def check_size(rows: int, columns: int = 0, cells: int = 0) -> None:
    if rows <= MAX_ROWS and columns <= MAX_COLUMNS and cells <= MAX_CELLS:
        return  # Every row asks, and phrases take time to make.
    sizes = [
        (rows, MAX_ROWS, phrase("There are too many rows: the limit is %(limit)s.")),
        (columns, MAX_COLUMNS, phrase("There are too many columns: the limit is %(limit)s.")),
        (cells, MAX_CELLS, phrase("There are too many cells: the limit is %(limit)s.")),
    ]
    for count, limit, refusal in sizes:
        if count > limit:
            raise BadSheet(refusal.fill(limit=limit))


def _tidy(cell: str) -> str:
    # Web pages leave these invisible marks around what is copied from them.
    return " ".join(unicodedata.normalize("NFC", cell).split()).strip(" \ufeff\u200b\u200e\u200f")
