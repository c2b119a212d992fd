"""The best strategy there is, worked out in advance by tools/smart_guy_book.cpp."""

import string
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import permutations

from games.bulls_and_cows.rules import CODE_LENGTH, Turn

OPENING = "0123"


def look_up(history: Sequence[Turn]) -> str | None:
    """The book's next guess, if the history is one of its lines in some disguise."""
    for places in permutations(range(CODE_LENGTH)):
        if guess := _follow(history, places):
            return guess
    return None


def _follow(history: Sequence[Turn], places: Sequence[int]) -> str | None:
    """Reads the book with its places shuffled, and its digits renamed to match the player's."""
    names: dict[str, str] = {}
    line: tuple[str, ...] = ()
    ours = [OPENING[place] for place in places]
    for guess, answer in history:
        line += (answer.signs,)
        if line not in _lines() or not _rename(ours, guess, names):
            return None
        ours = [_lines()[line][place] for place in places]
    # Digits that nobody has tried are all alike.
    untried = (digit for digit in string.digits if digit not in names.values())
    return "".join(names.get(digit) or next(untried) for digit in ours)


def _rename(ours: Sequence[str], theirs: str, names: dict[str, str]) -> bool:
    """Adds to `names` so that our guess reads as theirs, and says whether that can be done."""
    agrees = all(names.setdefault(a, b) == b for a, b in zip(ours, theirs, strict=True))
    return agrees and len(set(names.values())) == len(names)


@cache
def _lines() -> dict[tuple[str, ...], str]:
    """The guess after each run of answers. A row is `[answer] guess`, indented by its turn."""
    lines = {}
    line: tuple[str, ...] = ()
    for row in files(__package__).joinpath("book.txt").read_text("ascii").splitlines():
        answer, guess = row.split()
        line = (*line[: row.index("[")], answer.strip("[]"))
        lines[line] = guess
    return lines
