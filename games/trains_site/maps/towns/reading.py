"""Reads the towns in a sheet, once its columns are known."""

import re
from statistics import median_low

from games.common.names import fold
from games.common.phrases import joined, phrase, plural
from games.common.refusal import Refusal
from games.common.sheets.sheet import BadSheet, Columns, Row, Sheet
from games.common.text import printable
from games.trains.input.limits import MAX_CITIES
from games.trains_site.maps.editing import city_name
from games.trains_site.maps.towns import Town
from games.trains_site.maps.towns.coordinates import (
    AXES,
    LIMITS,
    MAX_DEGREES,
    Axis,
    angle,
    direction,
    is_whole,
    pair,
)
from games.trains_site.maps.towns.hemispheres import Ask, Hemispheres, find_hemispheres
from games.trains_site.maps.towns.rows import MAX_ROWS, SAMPLED_ROWS, TOO_MANY, has_place
from games.trains_site.maps.towns.top import Top

MAX_PROBLEMS = 8

# What is wrong with a line follows "Line 3: ".
_COMMAS = phrase(
    "its commas could be decimal commas or separators. Use decimal points, or separate the "
    "columns with semicolons or tabs. Put a name that has a comma in double quotes."
)
_MISSING = {
    "latitude": phrase("the latitude is missing."),
    "longitude": phrase("the longitude is missing."),
}
_PART_MISSING = {
    "latitude": phrase("a part of the latitude is missing."),
    "longitude": phrase("a part of the longitude is missing."),
}
_NOT_DEGREES = {
    "latitude": phrase("“%(text)s” is not a latitude. Give degrees, such as 48.86 or -2.35."),
    "longitude": phrase("“%(text)s” is not a longitude. Give degrees, such as 48.86 or -2.35."),
}
_TOO_FAR = {
    "latitude": phrase("the latitude is %(text)s, and must be from -90 to 90."),
    "longitude": phrase("the longitude is %(text)s, and must be from -180 to 180."),
}
_MAY_BE_SWAPPED = phrase("If the longitude comes first, say so in a header row.")
_LAST_LETTER = re.compile(r"(?<=[\d′″'\"]) ?(?=[NSEWO]$)")  # As in "9 N", for minutes.
_SUMMARY = re.compile(r"((grand |sub)?totals?|average|summe|gesamt|mittelwert) ?:?", re.IGNORECASE)
_FOOTNOTES = re.compile(r"(?: ?\[\w{1,2}\])+$")


def check_list(sheet: Sheet, top: Top) -> None:
    """Raises BadSheet if no choice of columns could make it a list of towns."""
    rows = sheet.rows[top.start :]
    if len(rows) > MAX_ROWS:
        raise BadSheet(TOO_MANY)
    if len(rows) < 2 and all(map(has_place, rows)):
        raise _too_few(len(rows))
    sample = rows[:SAMPLED_ROWS]
    if top.header is not None:
        return
    if not any(map(has_place, sample)):
        row = next((row for row in sample if any(map(angle, row.cells))), rows[0])
        raise BadSheet(_on(row, _unexpected(row)))
    if sheet.separator == "," and all(map(_has_decimal_commas, sample)):
        raise BadSheet(_on(rows[0], _COMMAS))


def read_towns(sheet: Sheet, top: Top, columns: Columns, ask: Ask) -> list[Town]:
    """Raises BadSheet, which names each faulty line."""
    _check_roles(columns)
    header = None if top.header is None else sheet.rows[top.header].cells
    rows = [row for row in sheet.rows[columns.start :] if row.cells != header]
    rows = [row for row in rows if has_place(row) or not row.filled[0].startswith("#")]
    rows = [row for row in rows if not _SUMMARY.fullmatch(row.filled[0])]
    if len(rows) > MAX_CITIES:
        raise BadSheet(TOO_MANY)
    hemispheres = find_hemispheres(rows, top, columns, ask)
    usual_width = len(top.headings) or median_low([len(row.cells) for row in rows] or [0])
    width = max(usual_width, max(columns.roles) + 1)
    towns: dict[str, tuple[Town, int]] = {}
    problems = []
    for row in rows:
        try:
            _check_extra_cells(row, width, sheet.separator, has_header=header is not None)
            town = _town(row, columns, hemispheres)
            first, line = towns.setdefault(fold(town.name), (town, row.line))
            if first[1:] != town[1:]:  # A row that is merely repeated does no harm.
                raise Refusal(
                    phrase(
                        "“%(town)s” is on line %(line)s too. Give each town its own name.",
                        town=town.name,
                        line=str(line),
                    )
                )
        except Refusal as refusal:
            problems.append(_on(row, str(refusal)))
        if len(problems) > MAX_PROBLEMS:
            raise BadSheet(*problems[:-1], phrase("There are more faults further down."))
    if problems:
        raise BadSheet(*problems)
    if len(towns) < 2:
        raise _too_few(len(towns))
    return [town for town, _ in towns.values()]


def _on(row: Row, problem: str) -> str:
    return phrase("Line %(line)s: %(problem)s", line=str(row.line), problem=problem)


def _too_few(count: int) -> BadSheet:
    found = plural(
        "Found %(count)s town, and a map needs at least 2.",
        "Found %(count)s towns, and a map needs at least 2.",
        count=count,
    )
    advice = phrase(
        "On each line, give a name, a latitude and a longitude in degrees, "
        "such as “Paris, 48.86, 2.35”."
    )
    return BadSheet(joined(" ", [found, advice]))


def _unexpected(row: Row) -> str:
    return phrase(
        "found “%(text)s”; expected a name, a latitude and a longitude in degrees, "
        "such as “Paris, 48.86, 2.35”.",
        text=printable(", ".join(row.filled)),
    )


def _has_decimal_commas(row: Row) -> bool:
    """Such as "Paris,48,86,2,35"."""
    return 3 <= len(numbers := row.cells[1:]) <= 4 and all(map(is_whole, numbers))


def _check_roles(columns: Columns) -> None:
    pairs = len(columns.having("pair") + columns.having("reversed pair"))
    axes = sum(bool(columns.having(axis)) for axis in AXES)
    if (pairs, axes) not in ((1, 0), (0, 2)):
        raise BadSheet(
            phrase("Choose columns for the latitude and the longitude, or one that has both.")
        )


def _check_extra_cells(row: Row, width: int, separator: str, *, has_header: bool) -> None:
    """A row that is longer than the others may have its cells in other columns."""
    extra = row.cells[width:]
    if "," in separator and (extra if has_header else any(map(angle, extra))):
        raise Refusal(_COMMAS)
    if any(map(angle, extra)) and (separator == " " or not has_header):
        raise Refusal(phrase("it has more numbers than the other lines."))


def _town(row: Row, columns: Columns, hemispheres: Hemispheres) -> Town:
    if not (name := ", ".join(filter(None, columns.cells(row, "name")))):
        raise Refusal(phrase("the town has no name."))
    if len(row.cells) <= max(n for n, role in columns.roles.items() if role != "name"):
        raise Refusal(_unexpected(row))
    latitude, longitude = _place(row, columns)
    first, second = angle(latitude), angle(longitude)
    if first and second and (first.axis, second.axis) == AXES[::-1]:  # The letters go first.
        latitude, longitude = longitude, latitude
    return Town(
        city_name(_FOOTNOTES.sub("", name[:200])),
        _degrees(latitude, "latitude", hemispheres),
        _degrees(longitude, "longitude", hemispheres),
    )


def _place(row: Row, columns: Columns) -> tuple[str, str]:
    if columns.having("latitude"):
        latitude, longitude = (_joined(columns.cells(row, axis), axis) for axis in AXES)
        return latitude, longitude
    [cell] = columns.cells(row, "pair") + columns.cells(row, "reversed pair")
    if not (found := pair(cell)):
        raise Refusal(phrase("“%(text)s” is not a latitude and a longitude.", text=printable(cell)))
    return found if columns.having("pair") else (found[1], found[0])


def _joined(cells: list[str], axis: Axis) -> str:
    """One angle, from the cells for its degrees, minutes, seconds and direction."""
    if not all(cells):
        raise Refusal(_PART_MISSING[axis] if any(cells) else _MISSING[axis])
    if len(cells) == 1:
        return cells[0]
    cells = [part for cell in cells for part in _LAST_LETTER.split(cell)]
    numbers = [cell for cell in cells if not direction(cell)]
    if 1 < len(numbers) <= 3:
        numbers = [cell.rstrip("°′″'\"") + mark for cell, mark in zip(numbers, "°′″", strict=False)]
    return " ".join([*numbers, *filter(direction, cells)])


def _degrees(text: str, axis: Axis, hemispheres: Hemispheres) -> float:
    found, limit = angle(text), LIMITS[axis]
    if found is None or found.axis not in (None, axis):
        raise Refusal(_NOT_DEGREES[axis].fill(text=printable(text)))
    degrees = hemispheres.degrees(found, axis)
    if axis == "longitude" and limit < degrees <= MAX_DEGREES:
        return degrees - MAX_DEGREES
    if abs(degrees) > limit:
        may_be_swapped = axis == "latitude" and abs(degrees) <= LIMITS["longitude"]
        problem = _TOO_FAR[axis].fill(text=text)
        raise Refusal(joined(" ", [problem, _MAY_BE_SWAPPED]) if may_be_swapped else problem)
    return degrees
