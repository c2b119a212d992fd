"""What a page asks when a sheet can be read in several ways. See common/sheet_question.html."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from games.common.phrases import joined, phrase, plural
from games.common.sheets.alphabets import ALPHABETS
from games.common.sheets.sheet import Columns, Sheet
from games.common.text import printable

SHOWN_ROWS = 5
SHOWN_WORDS = 4


class Option(NamedTuple):
    value: str
    label: str
    sample: str


class Choice(NamedTuple):
    """One of several readings of a file or a sheet."""

    field: str
    text: str
    options: list[Option]


def which_alphabet(readings: Mapping[str, str]) -> Choice:
    options = [Option(key, ALPHABETS[key], _accented(text)) for key, text in readings.items()]
    return Choice(
        "alphabet", phrase("The file does not say its alphabet. Which reads right?"), options
    )


def which_sheet(sheets: Mapping[str, Sheet]) -> Choice:
    options = [Option(key, printable(each.name), _start(each)) for key, each in sheets.items()]
    return Choice("sheet", phrase("The file has several sheets. Which one do you want?"), options)


def key_of(sheet: Sheet) -> str:
    """Ties an answer to its sheet, while the rows further down may still be corrected."""
    first_rows = [row.cells for row in sheet.rows[:1]]
    return hashlib.sha256(ascii(first_rows).encode()).hexdigest()[:16]


def _accented(text: str) -> str:
    cells = (found[0].strip() for found in re.finditer(r'[^\t;|,"\r\n]+', text))
    shown = islice((cell for cell in cells if not cell.isascii()), SHOWN_WORDS)
    return ", ".join(printable(cell, longest=30) for cell in shown)


def _start(sheet: Sheet) -> str:
    cells = [cell for row in sheet.rows[:2] for cell in row.filled]
    return joined(
        ": ",
        [
            plural("%(count)s row", "%(count)s rows", count=len(sheet.rows)),
            printable(", ".join(cells), longest=70),
        ],
    )


@dataclass(frozen=True)
class ColumnQuestion:
    """The first rows as read, with a menu of roles above each column."""

    text: str
    sheet: Sheet
    roles: Mapping[str, str]
    chosen: Columns

    @property
    def key(self) -> str:
        return key_of(self.sheet)

    @property
    def menus(self) -> list[tuple[int, str]]:
        """Each column's number, and its role so far."""
        return [(column, self.chosen.roles.get(column, "")) for column in self._filled_columns]

    @property
    def rows(self) -> list[tuple[int, list[str]]]:
        """Each row's line and cells."""
        columns = self._filled_columns
        return [
            (row.line, [printable(row.cell(column), longest=40) for column in columns])
            for row in self.sheet.rows[: self.chosen.start + SHOWN_ROWS]
        ]

    @property
    def _filled_columns(self) -> list[int]:
        return sorted({n for row in self.sheet.rows for n, cell in enumerate(row.cells) if cell})
