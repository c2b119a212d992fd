"""Which way a coordinate points, where its own cell does not say."""

from collections.abc import Callable
from typing import NamedTuple

from games.common.phrases import phrase
from games.common.sheets.questions import Choice, Option
from games.common.sheets.sheet import Columns, Row
from games.common.text import printable
from games.trains_site.maps.towns import headings
from games.trains_site.maps.towns.coordinates import AXES, Angle, Axis, angle, direction, pair
from games.trains_site.maps.towns.top import Top

Ask = Callable[[Choice], str]  # Gives the value of the chosen option.

_EAST, _WEST = phrase("East"), phrase("West")
_WAYS = {"latitude": (phrase("North"), phrase("South")), "longitude": (_EAST, _WEST)}


class Hemispheres(NamedTuple):
    flipped: frozenset[Axis]  # The axes on which a positive number means south or west.
    o_is_west: bool

    def degrees(self, found: Angle, axis: Axis) -> float:
        is_flipped = self.o_is_west if found.letter == "O" else axis in self.flipped
        return -found.degrees if is_flipped and found.letter in ("", "O") else found.degrees


def find_hemispheres(rows: list[Row], top: Top, columns: Columns, ask: Ask) -> Hemispheres:
    flipped = frozenset(axis for axis in AXES if _is_flipped(axis, rows, top, columns, ask))
    places = [column for column, role in columns.roles.items() if role != "name"]
    cells = [row.cell(column) for row in rows for column in places]
    parts = [part for cell in cells for part in pair(cell) or [cell]]
    letters = {found.letter if (found := angle(part)) else direction(part) for part in parts}
    if "O" not in letters or len(letters & {"E", "W"}) == 1:
        return Hemispheres(flipped, o_is_west="E" in letters)
    options = [Option("east", "Ost, oost", _EAST), Option("west", "ouest, oeste, ovest", _WEST)]
    answer = ask(
        Choice("letter_o", phrase("What does the O in the longitudes stand for?"), options)
    )
    return Hemispheres(flipped, o_is_west=answer == "west")


def _is_flipped(axis: Axis, rows: list[Row], top: Top, columns: Columns, ask: Ask) -> bool:
    """As under "Longitude (°W)". A minus sign there could mean either way, so it asks."""
    column, cells = _degrees_cells(axis, rows, columns)
    heading = top.heading(column)
    letters = headings.directions(heading, axis)
    plain = {cell: found.degrees for cell in cells if (found := angle(cell)) and not found.letter}
    if not letters & {"S", "W", "O"} or not any(plain.values()):
        return False
    cell = min(filter(plain.get, plain), key=plain.__getitem__)
    if len(letters) > 1 and plain[cell] < 0:  # Such as "Longitude (+E, -W)".
        return False
    if letters in ({"S"}, {"W"}) and plain[cell] > 0 and headings.is_plain(heading, axis):
        return True
    usual, other = _WAYS[axis] if plain[cell] > 0 else _WAYS[axis][::-1]
    text = phrase(
        "Under “%(heading)s”, which way is %(cell)s?",
        heading=printable(heading),
        cell=printable(cell),
    )
    options = [Option("usual", "", usual), Option("flipped", "", other)]
    return ask(Choice(f"{axis}_direction", text, options)) == "flipped"


def _degrees_cells(axis: Axis, rows: list[Row], columns: Columns) -> tuple[int, list[str]]:
    """The column with the degrees, and those of them that no other column gives a direction."""
    if having := columns.having(axis):
        undirected = (row for row in rows if not any(map(direction, columns.cells(row, axis))))
        return having[0], [row.cell(having[0]) for row in undirected]
    [column] = columns.having("pair") + columns.having("reversed pair")
    half = (AXES if columns.having("pair") else AXES[::-1]).index(axis)
    return column, [found[half] for row in rows if (found := pair(row.cell(column)))]
