"""All 5,040 codes by number, and the answers between them, in bulk."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from games.bulls_and_cows.rules import Turn

CODES = tuple(map("".join, permutations("0123456789", 4)))
_DIGITS = np.array(list(permutations(range(10), 4)))
_AT = _DIGITS.T[:, None, :] == np.arange(10)[None, :, None]
_WORTH = (4 * _AT + _AT.any(axis=0)).astype(np.uint8)


def fitting(history: Sequence[Turn]) -> NDArray[np.intp]:
    fits = np.ones(len(CODES), dtype=bool)
    for guess, (bulls, cows) in history:
        fits &= sum(_WORTH[p, int(d)] for p, d in enumerate(guess)) == 5 * bulls + cows
    return np.flatnonzero(fits)


def most_telling(secrets: NDArray[np.intp]) -> int:
    if len(secrets) == len(CODES):
        return 0
    table = sum(_WORTH[p, _DIGITS[secrets, p]] for p in range(4))
    sizes = np.array([np.sum(table == mark, axis=0, dtype=np.uint16) for mark in range(21)])
    return int(np.argmin((sizes * np.log(sizes + 1.0)).sum(axis=0).round(6) - 2 * sizes[20]))
