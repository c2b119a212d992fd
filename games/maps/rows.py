"""Splits a list of towns into rows and cells, whichever separator it was saved with."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.maps.coordinates import angle

SAMPLED_LINES, SAMPLED_LENGTH = 40, 500  # Enough to tell the separator by.

_PAIR = re.compile(r"\(?([^,]+\.[^,]+), ?([^,]+\.[^,)]+)\)?")  # As a map's "copy" gives it.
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
    wanted = [(n, line) for n, line in enumerate(lines, 1) if _has_content(line)]
    sample = [line[:SAMPLED_LENGTH] for _, line in wanted[:SAMPLED_LINES]]

    def towns_found(separator: str) -> int:
        rows = (Row(0, _tidy(_SPLITTERS[separator](line))) for line in sample)
        return sum(len(row.filled) > 2 and min(len(row.numbers), 2) for row in rows)

    separator = max(_SPLITTERS, key=towns_found)
    return (Row(n, _tidy(_SPLITTERS[separator](line))) for n, line in wanted), separator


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
    """The words before the numbers are one name, which may have a number in it."""
    words = re.sub(r"(?<=[\d°'\"′″]) (?=[NSEW]\b)", "", " ".join(line.split())).split()
    words = [word.rstrip(",;") if angle(word.rstrip(",;")) else word for word in words]
    ending = next((n for n, word in enumerate(reversed(words)) if not angle(word)), len(words))
    if not ending:
        return words
    name = " ".join(words[: -min(ending, 2)]).rstrip(",;:")
    if ending > 2 and not words[-3].isdigit():  # A third number, and no part of the name.
        return [" ".join(words[:-ending]), *words[-ending:]]
    return [_QUOTED.sub(r"\1", name), *words[-min(ending, 2) :]]


# Of two that fit equally well, the earlier is taken.
_SPLITTERS: dict[str, Splitter] = {
    "\t": _at("\t"),
    ";": _at(";"),
    "|": _at("|"),
    ", ": _at_comma_and_space,
    ",": _at(","),
    " ": _at_spaces,
}
