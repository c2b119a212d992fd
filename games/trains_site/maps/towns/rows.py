"""Splits a list of towns into cells. Unlike other sheets, it may have only spaces between them."""

import re
from statistics import median_low

from games.common.phrases import phrase
from games.common.sheets import delimited
from games.common.sheets.sheet import BadSheet, Row, Sheet
from games.trains.input.limits import MAX_CITIES
from games.trains_site.maps.towns import headings
from games.trains_site.maps.towns.coordinates import (
    MAX_WORDS_IN_A_PAIR,
    angle,
    count_in,
    is_whole,
    pair,
)

MAX_TITLE_ROWS = 20
MAX_ROWS = 2 * MAX_CITIES  # Titles, headings and comments count.
SAMPLED_ROWS = 30
MAX_NUMBERS_IN_A_LINE = 10

_JSON = re.compile(r'[\s\ufeff]*(\{\s*["}]|\[\s*[\[{"\]])')
_IS_JSON = phrase(
    "This is JSON or GeoJSON, not a list of towns. Open a Trains map under “From a file”. "
    "Otherwise export the towns as CSV, with a name, a latitude and a longitude on each line."
)
TOO_MANY = phrase("There are too many towns: the limit is %(most)s.", most=MAX_CITIES)


def split(text: str) -> Sheet:
    """Raises BadSheet."""
    if _JSON.match(text):
        raise BadSheet(_IS_JSON)
    sheet = delimited.split(text)
    if len(sheet.rows) > MAX_ROWS:
        raise BadSheet(TOO_MANY)
    found = count_places(sheet)
    if 4 * found < len(sheet.rows[:SAMPLED_ROWS]):
        spaced = _at_spaces(delimited.split(text, separators=()).rows)
        if not sheet.separator or count_places(spaced) > found:
            return spaced
    return _with_whole_names(sheet) if "," in sheet.separator else sheet


def has_place(row: Row) -> bool:
    return sum(map(count_in, row.filled)) >= 2


def count_places(sheet: Sheet) -> int:
    return sum(map(has_place, sheet.rows[:SAMPLED_ROWS]))


def _with_whole_names(sheet: Sheet) -> Sheet:
    """Among lines of a name and two numbers, "Washington, D.C." is a name too."""

    def is_town(row: Row) -> bool:
        numbers = [bool(angle(cell)) for cell in row.cells]
        return numbers[-2:] == [True, True] and not any(numbers[:-2]) and all(row.cells)

    def joined(row: Row) -> Row:
        return row._replace(cells=(", ".join(row.cells[:-2]), *row.cells[-2:]))

    sample = sheet.rows[:SAMPLED_ROWS]
    is_plain = sum(len(row.cells) == 3 and is_town(row) for row in sample) * 2 >= len(sample)
    if not is_plain or any(len(row.cells) > 3 and not has_place(row) for row in sample):
        return sheet
    return sheet._replace(rows=[joined(row) if is_town(row) else row for row in sheet.rows])


def _at_spaces(lines: list[Row]) -> Sheet:
    """Each number at the end of a line is a cell, and so is the text before them."""
    split = [(row.line, *_name_and_numbers(row.cells[0])) for row in lines]
    usual = median_low([len(numbers) for _, _, numbers in split if len(numbers) > 1] or [2])
    rows = []
    for line, name, numbers in split:
        if len(numbers) == usual + 1 and is_whole(numbers[0]) and not is_whole(numbers[1]):
            name, numbers = f"{name} {numbers[0]}", numbers[1:]  # Area 51
        elif len(numbers) == 1 and not count_in(numbers[0]):
            name, numbers = f"{name} {numbers[0]}", []  # Towns of 2024
        cells = (name.strip(), *numbers) if numbers else _headings(name, usual)
        rows.append(Row(line, cells))
    return Sheet(rows, separator=" ", is_grid=False)


def _name_and_numbers(line: str) -> tuple[str, list[str]]:
    words = re.sub(r"\(([^()]*\d[^()]*)\)$", r"\1", line).split()
    # The S of "Avenue S 40.6 -73.9" is no direction, as it is in "Perth S 31.9 E 115.8".
    has_leading_letters = bool(re.search(r"(\b[NSEWO] ?\d[^A-Za-z]*){2}$", line))
    numbers: list[str] = []
    while len(numbers) < MAX_NUMBERS_IN_A_LINE and words:
        for size in range(min(len(words), MAX_WORDS_IN_A_PAIR // 2), 0, -1):
            text = " ".join(words[-size:]).rstrip(",;")
            cells = [text] if angle(text) else pair(text) if size == 1 else None
            if cells and (has_leading_letters or not text[0].isalpha()):
                words, numbers = words[:-size], [*cells, *numbers]
                break
        else:
            break
    return re.sub(r'^"([^"]*)"$', r"\1", " ".join(words).rstrip(",;: -–")), numbers


def _headings(line: str, count: int) -> tuple[str, ...]:
    """The last words of a header stand over the numbers. Any other line is one cell."""
    words = re.split(r",? (?![(°])", line)
    last = words[-count:]
    named = [word for word in last if headings.axes(word) or word.casefold() in ("x", "y")]
    return (" ".join(words[:-count]), *last) if len(named) > 1 else (line,)
