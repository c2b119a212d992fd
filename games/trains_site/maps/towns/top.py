"""The rows above the towns: a title, a header, or neither."""

import re
from typing import NamedTuple

from games.common.sheets.sheet import Row, Sheet
from games.trains_site.maps.towns import headings
from games.trains_site.maps.towns.coordinates import count_in
from games.trains_site.maps.towns.rows import MAX_TITLE_ROWS, has_place

_DEGREES = re.compile(r"(?<![\w.])\d{1,3}[.,]\d+(?![\d.])|\d ?°")
_NO_VALUE = re.compile(r"(?<!\S)(#[A-Z][A-Z/0!?]+|[Nn]/[Aa]|NA|[Nn]a[Nn]|NULL|null|\?+)(?!\S)")
_TITLE_WORD = r"towns|cities|capitals|places|map|städte|orte|karte|villes|ciudades"


class Top(NamedTuple):
    start: int  # The first row that is a town, or is meant to be.
    header: int | None = None
    headings: tuple[str, ...] = ()

    def heading(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""


def find_top(sheet: Sheet) -> Top:
    rows = sheet.rows[: MAX_TITLE_ROWS + 2]
    first = next((n for n, row in enumerate(rows) if has_place(row)), None)
    above = rows[:first]
    place = _place_columns(rows[first]) if first else []
    header = next((n for n, row in enumerate(above) if _names_both_axes(row)), None)
    if header is None:
        header = next((n for n, row in enumerate(above) if _heads(row, place)), None)
    if header is None:
        faulty = (n for n, row in enumerate(above) if _is_faulty_town(row, place))
        return Top(next(faulty, first or 0))
    start, cells = header + 1, rows[header].cells
    if start < len(above) and _continues(rows[header], second := rows[start]):
        width = max(len(cells), len(second.cells))
        cells = tuple(f"{rows[header].cell(n)} {second.cell(n)}".strip() for n in range(width))
        start += 1
    return Top(start, header, cells)


def title(sheet: Sheet, top: Top, start: int) -> str:
    if not start or top.header == 0 or not top.start:
        return ""
    return (", " if "," in sheet.separator else " ").join(sheet.rows[0].filled).lstrip("# ")


def may_be_a_town(sheet: Sheet, top: Top) -> bool:
    """In a spreadsheet, a town with no coordinates looks just like a title."""
    if not sheet.is_grid or top.header is not None or not top.start:
        return False
    row, below = sheet.rows[top.start - 1 : top.start + 1]
    text = " ".join(row.filled)
    is_title = text.startswith("#") or headings.has(text, _TITLE_WORD)
    return row.line + 1 == below.line and not is_title


def _place_columns(town: Row) -> list[int]:
    """Roughly: the cell with both coordinates, or else the last two numbers."""
    counts = [*enumerate(map(count_in, town.cells))]
    return [n for n, count in counts if count == 2][:1] or [n for n, count in counts if count][-2:]


def _names_both_axes(row: Row) -> bool:
    named = {axis for cell in row.filled for axis in headings.axes(cell)}
    return len(named) == 2 and len(row.filled) > 1


def _heads(row: Row, place: list[int]) -> bool:
    """Whether it has a different heading over each of the first town's coordinates."""
    cells = [row.cell(column) for column in place]
    is_over_them = bool(cells) and all(cells) and len({*cells}) == len(cells)
    return is_over_them and len(row.filled) > 1 and not _is_faulty_town(row, place)


def _is_faulty_town(row: Row, place: list[int]) -> bool:
    text = " ".join(row.filled)
    if _DEGREES.search(text) or _NO_VALUE.search(text):
        return True
    cells = [row.cell(column) for column in place]
    is_repeated = len(cells) == 2 and cells[0] == cells[1] != ""  # Such as "unknown".
    return is_repeated or any(map(count_in, cells))


def _continues(header: Row, row: Row) -> bool:
    """Whether it is a row of units, or of the parts of some columns. It is empty under the rest."""
    is_units = all(map(headings.is_unit, row.filled))
    is_gapped = not row.cell(0) and bool(header.cell(0)) and not all(header.cells)
    return len(row.filled) > 1 and (is_units or (is_gapped and not _is_faulty_town(row, [])))
