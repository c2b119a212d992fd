"""The search for positions that are not in the book: exact, for as long as its work allows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bulls_and_cows.smart_guy.codes import CODES, WIN, Codes, Costs, Marks, marks_for, weigh
from games.bulls_and_cows.smart_guy.heuristic import shortlist

Rows = tuple[int, ...]  # Some of the secrets, as rows of the marks.

_MAX_TO_SOLVE = 100
_NO_LIMIT = 1 << 15

# Work is counted, not timed, so that advice never depends on the machine or its load.
_WORK_ALLOWED = 10_000
_WORK_TO_SPLIT = 2
_WORK_TO_GLANCE = 2
_WORK_TO_WEIGH = 30

# At best one secret falls to the first guess, 13 to the second, 169 to the third, and so on.
_SIZES = np.arange(len(CODES) + 1)
_LEAST_COST = (_SIZES[:, None] - [0, 1, 14, 183, 2380]).clip(0).sum(axis=1, dtype=np.int32)


class Choice(NamedTuple):
    guess: str
    is_optimal: bool


class _Verdict(NamedTuple):
    cost: int  # Exact if solved, and otherwise a lower bound.
    solved: bool


class _OutOfWork(Exception):
    pass


@lru_cache(maxsize=256)  # A guess that rules nothing out brings the same secrets back.
def choose(left: tuple[int, ...]) -> Choice:
    secrets = np.array(left)
    if len(secrets) <= 2:
        return Choice(CODES[secrets[0]], is_optimal=True)
    marks = marks_for(secrets)
    promising = shortlist(marks)
    best = promising[0]
    if len(secrets) > _MAX_TO_SOLVE:
        return Choice(CODES[best], is_optimal=False)
    try:
        for better in _Search(secrets, marks).ever_better_guesses(promising):
            best = better
    except _OutOfWork:
        return Choice(CODES[best], is_optimal=False)
    return Choice(CODES[best], is_optimal=True)


class _Search:
    """Branch and bound. A cost below its `limit` is exact; any other is only a lower bound."""

    def __init__(self, secrets: Codes, marks: Marks) -> None:
        self._secrets = secrets
        self._marks = marks
        self._verdicts: dict[Rows, _Verdict] = {}
        self._work = 0

    def ever_better_guesses(self, promising: list[int]) -> Iterator[int]:
        """Ends with the best of all. Of equals, a guess that may win at once is the better."""
        rows = tuple(range(len(self._secrets)))
        may_win = set(self._secrets.tolist())
        bounds = self._least_costs(rows)
        to_beat = to_beat_or_win = _NO_LIMIT
        for guess in dict.fromkeys(promising + np.argsort(bounds, kind="stable").tolist()):
            limit = to_beat_or_win if guess in may_win else to_beat
            if bounds[guess] < limit and (cost := self._cost_of(guess, rows, limit)) < limit:
                to_beat = cost
                to_beat_or_win = cost if guess in may_win else cost + 1
                yield guess

    def _cost_of(self, guess: int, rows: Rows, limit: int) -> int:
        parts = self._split(rows, guess)
        if parts[0] == rows:
            return limit
        verdicts = [self._verdict(part) for part in parts]
        total = len(rows) + sum(verdict.cost for verdict in verdicts)
        for part, verdict in zip(parts, verdicts, strict=True):
            if total < limit and not verdict.solved:
                total -= verdict.cost
                total += self._solve(part, limit - total)
        return total

    def _solve(self, rows: Rows, limit: int) -> int:
        bounds = self._least_costs(rows)
        best = max(limit, int(bounds.min()))
        hopeful = np.flatnonzero(bounds < limit)
        for guess in hopeful[np.argsort(bounds[hopeful], kind="stable")]:
            if bounds[guess] >= best:
                break
            best = min(best, self._cost_of(guess, rows, best))
        self._verdicts[rows] = _Verdict(best, solved=best < limit)
        return best

    def _verdict(self, rows: Rows) -> _Verdict:
        if len(rows) <= 2:
            return _Verdict(2 * len(rows) - 1, solved=True)
        if rows not in self._verdicts:
            self._verdicts[rows] = self._glance(rows)
        return self._verdicts[rows]

    def _glance(self, rows: Rows) -> _Verdict:
        """Tries only the secrets themselves, which settles most small parts.

        One that tells all n apart costs 2n - 1. Any other guess costs 2n at least, and a secret
        that confuses just one pair costs exactly that.
        """
        self._spend(_WORK_TO_GLANCE)
        index = np.array(rows)
        among = self._marks[index[:, None], self._secrets[index]].tolist()
        confused = len(rows) - max(len(set(marks)) for marks in among)
        if confused <= 1:
            return _Verdict(2 * len(rows) - 1 + confused, solved=True)
        return _Verdict(max(2 * len(rows), int(_LEAST_COST[len(rows)])), solved=False)

    def _least_costs(self, rows: Rows) -> Costs:
        self._spend(_WORK_TO_WEIGH)
        return len(rows) + weigh(self._marks[list(rows)], _LEAST_COST)

    def _split(self, rows: Rows, guess: int) -> list[Rows]:
        """The parts, largest first: that one is the likeliest to rule the guess out."""
        self._spend(_WORK_TO_SPLIT)
        marks = self._marks[:, guess].tolist()
        parts: dict[int, list[int]] = {}
        for row in rows:
            parts.setdefault(marks[row], []).append(row)
        parts.pop(WIN, None)
        return sorted(map(tuple, parts.values()), key=len, reverse=True)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _WORK_ALLOWED:
            raise _OutOfWork
