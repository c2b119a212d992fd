"""Who is the best, and whether one entrant is better than another."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Literal, NamedTuple

from games.common.phrases import all_of, phrase, plural
from games.common.text import counted, isolated
from games.trains.league.rounding import percent
from games.trains.league.standings import Standing

SMALLEST_GAP = 0.02  # between two scores. Less is not worth the deals that it takes to see.
# A gap that just fits the intervals shows half the time. With twice the deals, it is 4 times in 5.
_TO_BE_SURE = 2
MAX_NAMED = 4


class Verdict(NamedTuple):
    is_better: Literal["yes", "no", "not clear yet"]
    deals_needed: int | None  # to know, while it is not clear
    sentence: str


def headline(
    leader: Standing, rivals: Mapping[str, int], show: Callable[[str], str] = isolated
) -> str:
    """`rivals` has the place of each entrant who cannot be told apart from the leader."""

    def named(names: list[str]) -> str:
        # Translators: Ends a list of names.
        more = plural("%(count)s more", "%(count)s more", count=len(names) - MAX_NAMED)
        return all_of([*map(show, names[:MAX_NAMED]), *([more] if names[MAX_NAMED:] else [])])

    name = show(leader.name)
    if not rivals:
        return phrase("%(name)s is clearly the best: luck does not explain the gap.", name=name)
    if leader.has_too_few_games:
        return phrase("Too few games to tell who is the best. Play more deals.")
    if level := [rival for rival, place in rivals.items() if place == leader.place]:
        return phrase("Level: %(names)s have the same score.", names=named([leader.name, *level]))
    unclear = phrase("%(name)s leads, but cannot be told apart from %(rivals)s.")
    return unclear.fill(name=name, rivals=named([*rivals]))


def compare(new: Standing, old: Standing) -> Verdict:
    """For `xleague`, and so in English."""
    scores = f"it scored {percent(new.score, 1)} against {percent(old.score, 1)}"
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
