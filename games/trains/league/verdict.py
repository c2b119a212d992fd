"""Whether one entrant is better than another."""

from math import ceil
from typing import Literal, NamedTuple

from games.common.text import counted
from games.trains.league.standings import Standing

SMALLEST_GAP = 0.02  # between two scores. Less is not worth the deals that it takes to see.
# A gap that just fits the intervals shows half the time. With twice the deals, it is 4 times in 5.
_TO_BE_SURE = 2


class Verdict(NamedTuple):
    is_better: Literal["yes", "no", "not clear yet"]
    deals_needed: int | None  # to know, while it is not clear
    sentence: str


def compare(new: Standing, old: Standing) -> Verdict:
    scores = f"it scored {new.score:.1%} against {old.score:.1%}"
    if new.low > old.high:
        return Verdict("yes", None, f"Yes: {scores}, and luck does not explain that.")
    if new.high < old.low:
        return Verdict("no", None, f"No, it is worse: {scores}, and luck does not explain that.")
    margins = (new.high - new.low + old.high - old.low) / 2
    if margins < SMALLEST_GAP / 2:
        return Verdict("no", None, f"No, they are as good as each other: {scores}.")
    gap = max(abs(new.score - old.score), SMALLEST_GAP / 2)
    deals = _rounded_up(_TO_BE_SURE * new.totals.deals * max(margins / gap, 1) ** 2)
    sentence = f"Not clear yet: {scores}. It would take about {counted(deals, 'deal')} to know."
    return Verdict("not clear yet", deals, sentence)


def _rounded_up(number: float) -> int:
    """To two figures."""
    unit: int = 10 ** max(len(str(int(number))) - 2, 0)
    return ceil(number / unit) * unit
