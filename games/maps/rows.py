"""Splits a list of towns into rows and cells, whichever separator it was saved with."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.maps.coordinates import angle

SAMPLED_LINES, SAMPLED_LENGTH = 40, 500  # Enough to tell the separator by.
LINES_IN_A_CELL = 4

_PAIR = re.compile(r"\(?([^,]+\.[^,]+), ?([^,]+\.[^,)]+)\)?")  # As a map's "copy" gives it.
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|])"[^"]*$')
_QUOTED = re.compile(r'"([^"]*)"')

Splitter = Callable[[str], list[str]]


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def numbers(self) -> list[str]:
        return [cell for cell in self.cells if cell and angle(cell)]


def split(lines: list[str]) -> tuple[Iterator[Row], str]:
    """The rows that have anything in them, and the separator."""
    wanted = [(n, line) for n, line in _unwrapped(lines) if _has_content(line)]
    sample = [line[:SAMPLED_LENGTH] for _, line in wanted[:SAMPLED_LINES]]

    def towns_found(separator: str) -> float:
        rows = (Row(0, _tidy(_SPLITTERS[separator](line))) for line in sample)
        found = sum(min(len(row.numbers), len(row.cells) - 1, 2) for row in rows)
        # Spaces fit nearly any line, and would hide a faulty cell in the town's name.
        return found * 0.6 if separator == " " else found

    separator = max(_SPLITTERS, key=towns_found)
    return (Row(n, _tidy(_SPLITTERS[separator](line))) for n, line in wanted), separator


def _unwrapped(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbers the lines, and joins those of a quoted cell that has line breaks in it."""
    start = 0
    while start < len(lines):
        end = start
        if lines[start].count('"') % 2 and _OPEN_QUOTE.search(lines[start]):
            later = range(start + 1, min(start + LINES_IN_A_CELL, len(lines)))
            end = next((n for n in later if lines[n].count('"') % 2), start)
        yield start + 1, " ".join(lines[start : end + 1])
        start = end + 1


def _has_content(line: str) -> bool:
    """An empty row may still have its separators, and Excel may name its own on the first line."""
    return any(map(str.isalnum, line)) and not re.fullmatch(r'"?sep=.?"?\s*', line)


def _tidy(cells: list[str]) -> list[str]:
    tidy: list[str] = []
    for cell in cells:
        cell = " ".join(unicodedata.normalize("NFC", cell).split()).strip("\ufeff\u200b\u200e")
        pair = _PAIR.fullmatch(cell) if len(cell) < 60 else None
        tidy += pair.groups() if pair and all(map(angle, pair.groups())) else [cell]
    return tidy


def _at(separator: str) -> Splitter:
    return lambda line: next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _at_comma_and_space(line: str) -> list[str]:
    """Such as "Paris, 48,86, 2,35", where the other commas are decimal."""
    return _at("\t")(line.replace(", ", "\t")) if '"' not in line else [line]


def _at_spaces(line: str) -> list[str]:
    """The words before the last two numbers are one name, which may end in a whole number."""
    words = re.sub(r"(?<=[\d°'\"′″]) (?=[NSEW]\b)", "", " ".join(line.split())).split()
    numbers: list[str] = []
    while words and len(numbers) < 3 and angle(last := words[-1].rstrip(",;")):
        if len(numbers) == 2 and last.isdigit():
            break
        numbers.insert(0, last)
        words.pop()
    if not numbers:
        return words
    return [_QUOTED.sub(r"\1", " ".join(words).rstrip(",;:")), *numbers]


# Of two that fit equally well, the earlier is taken.
_SPLITTERS: dict[str, Splitter] = {
    "\t": _at("\t"),
    ";": _at(";"),
    "|": _at("|"),
    ", ": _at_comma_and_space,
    ",": _at(","),
    " ": _at_spaces,
}
