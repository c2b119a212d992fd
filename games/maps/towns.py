"""Reads a list of towns, with a name, a latitude and a longitude on each line."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from games.common.names import fold
from games.common.refusal import Refusal
from games.common.text import counted, printable
from games.maps import rows
from games.maps.coordinates import LIMITS, Axis, angle
from games.maps.editing import city_name
from games.maps.rows import Row
from games.trains.input import BadInput, Problem, limits

MAX_KB = 200
MAX_LINE_LENGTH = 2000
MAX_TITLE_ROWS = 20
MAX_PROBLEMS = 8

_HEADINGS = {
    "latitude": r"lat|latitud\w*|breite\w*|breedte\w*|szerokość|широта|north\w*|y",
    "longitude": r"lon|long|lng|longitud\w*|l(ä|ae)nge\w*|lengte\w*|długość|долгота|east\w*|x",
    "name": r"name|town|city|place|station|village|stadt|ort|ville|nom|nombre|ciudad|naam|nome",
}
_EXAMPLE = "such as “Paris, 48.86, 2.35”"
_ADD_HEADER = "add a header row that names the columns, with “latitude” and “longitude”"
_COMMAS = (
    "its commas could be decimal commas or separators. "
    "Use decimal points, or separate the columns with semicolons or tabs"
)


class Town(NamedTuple):
    name: str
    latitude: float
    longitude: float


class TownList(NamedTuple):
    title: str
    towns: list[Town]


class Header(NamedTuple):
    """Which column holds what."""

    name: int | None
    latitude: int
    longitude: int
    row: Row


def read_towns(text: str) -> TownList:
    """Raises BadInput, which names each faulty line."""
    found, separator = rows.split(_lines(text))
    listed = [*islice(found, MAX_TITLE_ROWS + limits.MAX_CITIES + 2)]
    header = next(filter(None, map(_header, listed[: MAX_TITLE_ROWS + 1])), None)
    above = _title_rows(listed, header)
    body = [row for row in listed[len(above) :] if not header or row.cells != header.row.cells]
    if len(body) > limits.MAX_CITIES:
        raise _refused(f"There are too many towns: the limit is {limits.MAX_CITIES}.")
    towns = _towns(body, header, separator)
    if len(towns) < 2:
        raise _refused(
            f"Found {counted(len(towns), 'town')}, and a map needs at least 2. Give a name, a "
            f"latitude and a longitude on each line, {_EXAMPLE}."
        )
    is_title = above and (header or len(above[0].filled) == 1 or separator == " ")
    return TownList(" ".join(above[0].filled).lstrip("# ") if is_title else "", towns)


def _lines(text: str) -> list[str]:
    if len(text) > MAX_KB * 1024:
        raise _refused(f"That is too much text: the limit is {MAX_KB} KB.")
    lines = re.split(r"\r*\n|\r", text)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            too_long = f"it has over {MAX_LINE_LENGTH:,} characters. Put one town on each line."
            raise _refused(too_long, f"Line {number}")
    return lines


def _refused(message: str, place: str = "") -> BadInput:
    return BadInput([Problem("", place, message)])


def _header(row: Row) -> Header | None:
    def column(heading: str) -> int | None:
        """A heading that is just the word goes before one that has it among others."""
        words = [re.findall(r"[^\W\d_]+", cell.casefold()) for cell in row.cells]
        fitting = [
            (max(map(len, each)) == 1, len(each), n)
            for n, each in enumerate(words)
            if any(re.fullmatch(_HEADINGS[heading], word) for word in each)
        ]
        return min(fitting)[-1] if fitting else None

    if row.numbers:
        return None
    latitude, longitude = column("latitude"), column("longitude")
    if latitude is None or longitude is None or latitude == longitude:
        return None
    name = column("name")
    return Header(None if name in (latitude, longitude) else name, latitude, longitude, row)


def _title_rows(listed: list[Row], header: Header | None) -> list[Row]:
    """The rows above the towns. One that looks like a faulty town is not passed over."""
    least = 2 if header else 1
    for count, row in enumerate(listed[:MAX_TITLE_ROWS]):
        angles = [each for cell in row.cells if (each := angle(cell)) and abs(each.degrees) <= 360]
        if (header and row is header.row) or len(angles) >= least or len(row.numbers) > 1:
            return listed[:count]
    return listed[:MAX_TITLE_ROWS]


def _towns(body: Iterable[Row], header: Header | None, separator: str) -> list[Town]:
    towns: dict[str, tuple[Town, int]] = {}
    problems = []
    for row in body:
        if row.filled and row.filled[0].startswith("#") and not row.numbers:
            continue
        try:
            cells = _by_header(row, header, separator) if header else _by_order(row, separator)
            town = _town(*cells)
            first, line = towns.setdefault(fold(town.name), (town, row.line))
            if first[1:] != town[1:]:  # A row that is merely repeated does no harm.
                raise Refusal(f"“{town.name}” is on line {line} too. Give each town its own name.")
        except Refusal as refusal:
            problems.append(Problem("", f"Line {row.line}", str(refusal)))
        if len(problems) > MAX_PROBLEMS:
            problems[-1] = Problem("", "", "There are more faults further down.")
            break
    if problems:
        raise BadInput(problems)
    return [town for town, _ in towns.values()]


def _by_header(row: Row, header: Header, separator: str) -> tuple[str, str, str]:
    if separator == " ":  # A heading may be two words, so only the order of the columns is known.
        name, one, other = _by_order(row, separator)
        return (name, one, other) if header.latitude < header.longitude else (name, other, one)
    width = max(n for n, cell in enumerate(header.row.cells, 1) if cell)
    if "," in separator and any(row.cells[width:]):
        raise Refusal(f"{_COMMAS}. Put a name that has a comma in double quotes.")
    cells = [*row.cells, *[""] * width]
    others = [cell for n, cell in enumerate(cells) if n not in (header.latitude, header.longitude)]
    unnamed = min(others, key=lambda cell: (not cell, bool(angle(cell))))
    name = unnamed if header.name is None else cells[header.name]
    return name, cells[header.latitude], cells[header.longitude]


def _by_order(row: Row, separator: str) -> tuple[str, str, str]:
    """With no header, the latitude comes first, unless a letter such as E says otherwise."""
    numbers = row.numbers
    words = [cell for cell in row.filled if cell not in numbers]
    if len(numbers) == 3 and not words:
        words, numbers = numbers[:1], numbers[1:]
    if len(numbers) > 2 and separator == "," and any(map(str.isdigit, numbers)):
        raise Refusal(f"{_COMMAS}. If there are other columns, {_ADD_HEADER}.")
    if len(numbers) > 2:
        raise Refusal(f"it has {len(numbers)} numbers. To say which is which, {_ADD_HEADER}.")
    if len(numbers) < 2:
        found = printable((" " if separator == " " else ", ").join(row.filled))
        raise Refusal(f"found “{found}”; expected a name, a latitude and a longitude, {_EXAMPLE}.")
    before = [cell for cell in row.filled[: row.filled.index(numbers[0])] if cell in words]
    one, other = numbers
    if (first := angle(one)) and first.axis == "longitude":
        one, other = other, one
    return ", ".join(before or words[:1]), one, other


def _town(name: str, latitude: str, longitude: str) -> Town:
    if not name:
        raise Refusal("the town has no name.")
    return Town(city_name(name), _degrees(latitude, "latitude"), _degrees(longitude, "longitude"))


def _degrees(text: str, axis: Axis) -> float:
    found, limit = angle(text), LIMITS[axis]
    if not text:
        raise Refusal(f"the {axis} is missing.")
    if found is None or found.axis not in (None, axis):
        raise Refusal(f"“{printable(text)}” is not a {axis}. Give degrees, such as 48.86 or -2.35.")
    if axis == "longitude" and limit < found.degrees <= 360:  # As maps of the Pacific count them.
        return found.degrees - 360
    if abs(found.degrees) > limit:
        swapped = axis == "latitude" and abs(found.degrees) <= LIMITS["longitude"]
        hint = f" If the longitude comes first, {_ADD_HEADER}." if swapped else ""
        raise Refusal(f"the {axis} is {text}, and must be from -{limit} to {limit}.{hint}")
    return found.degrees
