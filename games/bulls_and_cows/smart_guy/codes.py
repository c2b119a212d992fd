"""The answers between codes, thousands at a time. Here a code is its index in CODES.

A guess splits the secrets into parts, one for each answer that does not win. The cost of some
secrets is the number of guesses needed to find each of them, added up.
"""

import string
from collections.abc import Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from games.bulls_and_cows.rules import CODE_LENGTH, Turn

Codes = NDArray[np.intp]
Marks = NDArray[np.uint8]  # An answer as one number: five for a bull, and one for a cow.
Costs = NDArray[np.int32]

CODES = tuple(map("".join, permutations(string.digits, CODE_LENGTH)))
INDEX = {code: index for index, code in enumerate(CODES)}
BULL = CODE_LENGTH + 1
WIN = BULL * CODE_LENGTH
MISSES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15)  # Every other mark that can be given.

_DIGITS = np.array(list(permutations(range(10), CODE_LENGTH)))
# By place, digit and code: what that digit in that place adds to the mark against that code.
_IS_BULL = _DIGITS.T[:, None, :] == np.arange(10)[:, None]
_WORTH = np.where(_IS_BULL, BULL, _IS_BULL.any(axis=0)).astype(np.uint8, order="C")


def marks_for(secrets: Codes) -> Marks:
    """A row for each secret, and a column for every guess."""
    marks = np.zeros((len(secrets), len(CODES)), dtype=np.uint8)
    for place in range(CODE_LENGTH):
        marks += _WORTH[place, _DIGITS[secrets, place]]
    return marks


def marks_between(guesses: Codes, secrets: Codes) -> Marks:
    """A row for each guess, and a column for each secret."""
    by_place = _WORTH.take(secrets, axis=2)[np.arange(CODE_LENGTH), _DIGITS[guesses]]
    marks: Marks = by_place.sum(axis=1, dtype=np.uint8)
    return marks


def weigh(marks: Marks, cost_by_size: Costs) -> Costs:
    """For every guess: what the parts that it would leave cost, going by their sizes alone."""
    narrowest = np.min_scalar_type(len(marks))  # Counting in bytes is much the quickest.
    sizes = [(marks == miss).view(np.uint8).sum(axis=0, dtype=narrowest) for miss in MISSES]
    costs: Costs = cost_by_size.take(sizes).sum(axis=0, dtype=np.int32)
    return costs


def fitting(history: Sequence[Turn]) -> Codes:
    """The secrets that would have given these answers, in rising order."""
    fits = np.ones(len(CODES), dtype=bool)
    for guess, (bulls, cows) in history:
        marks = sum(_WORTH[place, int(digit)] for place, digit in enumerate(guess))
        fits &= marks == BULL * bulls + cows
    return np.flatnonzero(fits)
