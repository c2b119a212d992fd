"""Whether one bot is better than another, from the differences of their scores on the same deals.

The interval is a confidence sequence: 19 times in 20 it holds the true gap after every deal at
once. So it may be watched, and play may stop at any time and for any reason.

It is found by betting. Someone stakes a share of their money on each deal, at odds that are fair
if the gap is some value. If it is that or less, the chance that their money ever grows 40 times is
at most 1 in 40 (Ville's inequality), so a value at which it does is ruled out. That needs only
independent deals, and so holds where Student's t fails: for differences that are mostly zero.
"""

from bisect import bisect_left
from collections.abc import Mapping
from math import exp, log
from statistics import fmean
from typing import Literal, NamedTuple

from games.trains.league.totals import PARTS

GAP_THAT_MATTERS = 0.05

_GROWTH = 40  # 1 in 40 at each end of the interval
# The money is split between these. Small stakes find small gaps, and large ones suit bots
# that seldom differ.
_STAKES = (0.05, 0.2, 0.4, 0.7, 0.99)
_STEPS = 1000  # The ends are rounded outwards, to a tenth of a point.

Answer = Literal["better", "worse", "same"]


class Gap(NamedTuple):
    """One bot's score less the other's, from -1 to 1."""

    mean: float
    low: float
    high: float

    @property
    def answer(self) -> Answer | None:
        if self.low > 0:
            return "better"
        if self.high < 0:
            return "worse"
        return "same" if max(-self.low, self.high) <= GAP_THAT_MATTERS else None


def gap(deals: Mapping[int, int]) -> Gap:
    """`deals` has how many there were with each difference, in PARTS. There must be some."""
    ahead = {parts / PARTS: count for parts, count in deals.items()}
    behind = {-difference: count for difference, count in ahead.items()}
    mean = sum(parts * count for parts, count in deals.items()) / (PARTS * sum(deals.values()))
    return Gap(mean, _lowest(ahead), -_lowest(behind))


def _lowest(deals: Mapping[float, int]) -> float:
    """The higher the gap that they bet against, the less they win, so it can be bisected."""
    steps = range(1 - _STEPS, _STEPS)
    ruled_out = bisect_left(steps, True, key=lambda step: not _rules_out(deals, step / _STEPS))
    return (ruled_out - _STEPS) / _STEPS


def _rules_out(deals: Mapping[float, int], value: float) -> bool:
    logs = [
        sum(count * log(1 + stake * (each - value) / (1 + value)) for each, count in deals.items())
        for stake in _STAKES
    ]
    most = max(logs)  # Taken out, or `exp` would overflow.
    return most + log(fmean([exp(each - most) for each in logs])) >= log(_GROWTH)
