"""How one version's text differs from another's."""

from difflib import SequenceMatcher
from typing import Literal, NamedTuple

CONTEXT_LINES = 3
MAX_LINES = 2000  # Matching more could take seconds, so longer texts show as replaced whole.


class Line(NamedTuple):
    kind: Literal["same", "added", "removed", "gap"]
    old: int | None = None  # Its number in each text.
    new: int | None = None
    text: str = ""


def compare(before: str, after: str) -> list[Line]:
    """Empty if they are the same."""
    old, new = before.split("\n"), after.split("\n")
    if before != after and max(len(old), len(new)) > MAX_LINES:
        return _replaced(old, range(len(old)), new, range(len(new)))
    lines: list[Line] = []
    for group in SequenceMatcher(None, old, new).get_grouped_opcodes(CONTEXT_LINES):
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
