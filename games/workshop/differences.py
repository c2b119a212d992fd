"""How one version's text differs from another's."""

from collections import Counter
from difflib import Match, SequenceMatcher
from itertools import accumulate
from typing import Literal, NamedTuple

CONTEXT_LINES = 3
MAX_STEPS = 500_000  # Matching can take seconds, so what is left after these shows as replaced.


class Line(NamedTuple):
    kind: Literal["same", "added", "removed", "gap"]
    old: int | None = None  # Its number in each text.
    new: int | None = None
    text: str = ""


class _LimitedMatcher(SequenceMatcher[str]):
    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__(None, old, new)
        # A search visits each old line in its range, and each new line that equals it.
        counts = Counter(line for line in new if line not in self.bpopular)  # type: ignore[attr-defined]
        self._steps_before = [0, *accumulate(1 + counts[line] for line in old)]
        self._steps_left = MAX_STEPS

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        steps = self._steps_before[-1 if ahi is None else ahi] - self._steps_before[alo]
        if steps > self._steps_left:
            return Match(alo, blo, 0)
        self._steps_left -= steps
        return super().find_longest_match(alo, ahi, blo, bhi)


def compare(before: str, after: str) -> list[Line]:
    """Empty if they are the same."""
    old, new = before.split("\n"), after.split("\n")
    if old == new:
        return []
    lines: list[Line] = []
    for group in _LimitedMatcher(old, new).get_grouped_opcodes(CONTEXT_LINES):
        if lines:
            lines.append(Line("gap"))
        for tag, old_start, old_end, new_start, new_end in group:
            olds, news = range(old_start, old_end), range(new_start, new_end)
            if tag == "equal":
                lines += [
                    Line("same", i + 1, j + 1, old[i]) for i, j in zip(olds, news, strict=True)
                ]
            else:
                lines += _replaced(old, olds, new, news)
    return lines


def _replaced(old: list[str], olds: range, new: list[str], news: range) -> list[Line]:
    removed = [Line("removed", i + 1, None, old[i]) for i in olds]
    return removed + [Line("added", None, j + 1, new[j]) for j in news]
