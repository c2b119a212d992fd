"""Tells which columns hold the names and the places, and whether that is certain."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from games.common.phrases import joined, phrase
from games.common.sheets.sheet import Columns, Sheet
from games.common.text import printable
from games.trains_site.maps.towns import headings
from games.trains_site.maps.towns.coordinates import (
    AXES,
    LIMITS,
    Axis,
    angle,
    axis_of,
    count_in,
    direction,
    is_whole,
    pair,
)
from games.trains_site.maps.towns.rows import SAMPLED_ROWS
from games.trains_site.maps.towns.top import Top, may_be_a_town

ROLES = {
    "name": phrase("Name"),
    "latitude": phrase("Latitude"),
    "longitude": phrase("Longitude"),
    "pair": phrase("Lat., long."),
    "reversed pair": phrase("Long., lat."),
}
_WHICH_PLACE = phrase("Which columns hold the latitude and the longitude?")
_WHICH_ORDER = phrase(
    "Which is the latitude (north to south), and which the longitude (west to east)?"
)
_WHICH_PARTS = phrase(
    "Are there columns for minutes or directions? Mark them as latitude or longitude too."
)
_WHICH_NAME = phrase("Which column holds the names of the towns?")


class Column(NamedTuple):
    number: int
    heading: str
    cells: list[str]  # The non-empty cells of the first few towns.

    def mostly(self, test: Callable[[str], object]) -> bool:
        return bool(self.cells) and 2 * sum(map(bool, map(test, self.cells))) >= len(self.cells)

    def is_on(self, axis: Axis) -> bool:
        """Whether its cells say so, with letters such as N."""
        return self.mostly(lambda cell: (found := angle(cell)) and found.axis == axis)


def find_columns(sheet: Sheet, top: Top) -> tuple[Columns, str]:
    """The likeliest columns, and the questions that they leave open, if any."""
    finder = _Finder(sheet, top)
    finder.find_place()
    finder.find_name()
    if may_be_a_town(sheet, top):
        row = sheet.rows[top.start - 1]
        finder.doubts.append(
            phrase(
                "Is “%(text)s” on line %(line)s a title? If it is a town, start at that line.",
                text=printable(row.filled[0]),
                line=str(row.line),
            )
        )
    return Columns(finder.roles, top.start), joined(" ", dict.fromkeys(finder.doubts))


class _Finder:
    def __init__(self, sheet: Sheet, top: Top) -> None:
        self.towns = sheet.rows[top.start :]
        sample = self.towns[:SAMPLED_ROWS]
        self.columns = [
            Column(n, top.heading(n), [cell for row in sample if (cell := row.cell(n))])
            for n in range(max(sheet.width, 1))
        ]
        above = " ".join(cell for row in sheet.rows[: top.start] for cell in row.filled)
        # With nothing said above the towns, the latitude comes first.
        self.has_usual_order = top.header is None and headings.axes(above) != [*AXES[::-1]]
        self.has_header = top.header is not None
        self.roles: dict[int, str] = {}
        self.doubts: list[str] = []

    def find_place(self) -> None:
        latitudes, longitudes = map(self._headed, AXES)
        if latitudes and longitudes:
            self._take_headed("latitude", latitudes)
            self._take_headed("longitude", longitudes)
        elif pairs := [each for each in self.columns if each.mostly(lambda c: count_in(c) == 2)]:
            self._take_pair(pairs)
        else:
            self._take_numbers()
        for axis in AXES:
            self._take_directions(axis)

    def find_name(self) -> None:
        free = [each for each in self.columns if each.number not in self.roles]
        headed = [each for each in free if headings.name_rank(each.heading) == 2]
        texts = [each for each in free if each.cells and not each.mostly(_is_number)]
        candidates = [each for each in free if each in headed + texts] or free
        # Names differ from town to town, and are there for most of them.
        enough = len(self.towns[:SAMPLED_ROWS]) / 2
        varied = [each for each in candidates if len({*each.cells}) > enough]
        if not any(each in varied for each in headed):
            varied = headed or varied
        if not (candidates := varied or candidates):
            return
        rank = max(headings.name_rank(each.heading) for each in candidates)
        best = [each for each in candidates if headings.name_rank(each.heading) == rank]
        self.roles[best[0].number] = "name"
        if len(best) > 1 or (rank < 1 and len(candidates) > 1):
            self.doubts.append(_WHICH_NAME)

    def _headed(self, axis: Axis) -> list[Column]:
        named = [each for each in self.columns if headings.axes(each.heading) == [axis]]
        return [each for each in named if any(map(angle, each.cells))] or named[:1]

    def _take_headed(self, axis: Axis, named: list[Column]) -> None:
        plain = [each for each in named if headings.is_plain(each.heading, axis)]
        degrees = (plain or named)[0]
        self.roles[degrees.number] = axis
        self._take_minutes(axis, degrees)
        # Beside whole degrees, any other column for this axis may hold the rest of them.
        rivals = named if degrees.mostly(is_whole) else plain or named
        if any(each.number not in self.roles for each in rivals):
            self.doubts.append(_WHICH_PLACE)

    def _take_minutes(self, axis: Axis, degrees: Column) -> None:
        """Whole degrees may have minutes and seconds in the columns after them."""
        columns = pairwise(self.columns[degrees.number :])
        for (before, each), unit in zip(
            columns, (headings.MINUTES, headings.SECONDS), strict=False
        ):
            follows_whole = before.mostly(lambda cell: is_whole(cell.rstrip("°′'")))
            is_other_axis = {*headings.axes(each.heading)} - {axis}
            fits = self._is_filled(each) and each.mostly(_could_be_minutes)
            if is_other_axis or not (follows_whole and fits):
                return
            is_named = headings.has(each.heading, unit)
            if is_named or not headings.words(each.heading):
                self.roles[each.number] = axis
            if not is_named:
                self.doubts.append(_WHICH_PARTS)

    def _take_pair(self, pairs: list[Column]) -> None:
        column = pairs[0]
        halves = [*filter(None, map(pair, self._all_cells(column)))]
        one, other = (Column(0, "", [each[n] for each in halves]) for n in (0, 1))
        named = headings.axes(column.heading)
        if len(named) == 2:
            is_reversed = named[0] == "longitude"
        elif headings.has(column.heading, "x|y|xy|yx"):
            is_reversed = self._is_reversed(one, other, likely=True, is_usual=False)
        else:
            is_usual = self.has_usual_order or self.has_header
            is_reversed = self._is_reversed(one, other, likely=False, is_usual=is_usual)
        self.roles[column.number] = "reversed pair" if is_reversed else "pair"
        precise = [each for each in self._numeric() if not each.mostly(is_whole)]
        is_lettered = one.is_on("latitude") or one.is_on("longitude")
        if len(pairs) > 1 or (len(precise) > 1 and not is_lettered):
            self.doubts.append(_WHICH_PLACE)

    def _take_numbers(self) -> None:
        """With no headings to go by, the place is the only two columns that look like one."""
        numeric = self._numeric()
        lettered = [each for each in numeric if any(map(each.is_on, AXES))]
        precise = [each for each in numeric if not each.mostly(is_whole)]
        x_and_y = [each for each in numeric if headings.has(each.heading, "x|y")]
        fitting = (each for each in (lettered, x_and_y, numeric, precise) if len(each) == 2)
        found = next(fitting, None)
        if not found or (found is precise and found[0].number + 1 != found[1].number):
            self.doubts.append(_WHICH_PLACE)
        if len(found := found or precise[:2] or numeric[:2]) < 2:
            return
        one, other = (each._replace(cells=self._all_cells(each)) for each in found)
        likely = headings.has(one.heading, "x") or headings.axes(one.heading) == ["longitude"]
        if self._is_reversed(one, other, likely=likely, is_usual=self.has_usual_order):
            one, other = other, one
        self.roles |= {one.number: "latitude", other.number: "longitude"}

    def _is_reversed(self, one: Column, other: Column, *, likely: bool, is_usual: bool) -> bool:
        if one.is_on("latitude") or other.is_on("longitude"):
            return False
        if one.is_on("longitude") or other.is_on("latitude"):
            return True
        if _is_past_the_poles(one) != _is_past_the_poles(other):
            if _is_past_the_poles(one) != likely:
                self.doubts.append(_WHICH_ORDER)
            return _is_past_the_poles(one)
        if not is_usual:
            self.doubts.append(_WHICH_ORDER)
        return likely

    def _take_directions(self, axis: Axis) -> None:
        """A column of N and S may be a part of the latitude, or may name regions."""
        taken = [number for number, role in self.roles.items() if role == axis]
        for each in self.columns:
            if each.number in self.roles:
                continue
            if not each.mostly(direction):
                if headings.has(each.heading, r"hemi\w*") and each.cells:
                    self.doubts.append(_WHICH_PARTS)
                continue
            letters = {*map(direction, self._all_cells(each))} - {""}
            if {*map(axis_of, letters)} != {axis} or (taken and self._repeats(each, taken[0])):
                continue
            is_beside = not headings.words(each.heading) and each.number - 1 in taken
            if taken and (is_beside or headings.is_direction(each.heading, axis)):
                self.roles[each.number] = axis
            else:
                self.doubts.append(_WHICH_PARTS)

    def _repeats(self, directions: Column, degrees: int) -> bool:
        """Whether the directions only say what the signs of the degrees do."""
        return all(
            (direction(row.cell(directions.number)) in ("S", "W", "O")) == (found.degrees < 0)
            for row in self.towns
            if (found := angle(row.cell(degrees)))
        )

    def _numeric(self) -> list[Column]:
        filled = filter(self._is_filled, self.columns)
        return [each for each in filled if each.mostly(lambda cell: count_in(cell) == 1)]

    def _is_filled(self, column: Column) -> bool:
        return 2 * len(column.cells) >= len(self.towns[:SAMPLED_ROWS])

    def _all_cells(self, column: Column) -> list[str]:
        return [cell for row in self.towns if (cell := row.cell(column.number))]


def _is_number(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) or bool(count_in(cell) or direction(cell))


def _could_be_minutes(cell: str) -> bool:
    found = angle(cell.rstrip("′″'\""))
    return found is not None and abs(found.degrees) < 60 and cell[0].isdigit()


def _is_past_the_poles(column: Column) -> bool:
    """It takes two such cells, since one may be a typing error."""
    angles = filter(None, map(angle, column.cells))
    return sum(abs(each.degrees) > LIMITS["latitude"] for each in angles) > 1
