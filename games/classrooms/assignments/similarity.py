"""Finds programs that look like copies, whatever their names, comments, layout and order.

A program is the set of its runs of tokens. They are read from the text, and not from a syntax
tree, so that a class fits in one request, and a file that does not parse is compared too.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import combinations, repeat
from keyword import kwlist
from typing import Generic, NamedTuple, TypeVar

RUN = 12  # tokens
# Two programs are alike if a large part is the same. Two minimaxes written apart share 85 runs.
PART_RUNS, PART_SHARE = 150, 0.6  # The share is of the shorter program.
# Or if nearly all of both is. Honest answers of 25 lines have some 70 runs, and share up to 60%.
MIN_RUNS, WHOLE_SHARE = 80, 0.85
MAX_MATCHES = 5  # for a program, since 100 copies of one file make 4,950 pairs
MAX_CHARACTERS = 2_000_000  # in one comparison

# Comments and strings. An open quote ends with its line or the file, so no text is read twice.
PROSE = re.compile(
    r"""\#.*
    | \"\"\"(?:[^"\\]++|\\[\s\S]?|"(?!""))*+(?:\"\"\")? | "(?:[^"\\\n]++|\\[\s\S]?)*+"?
    | '''(?:[^'\\]++|\\[\s\S]?|'(?!''))*+(?:''')? | '(?:[^'\\\n]++|\\[\s\S]?)*+'?""",
    re.VERBOSE,
)
# Imports, signatures, commas and parentheses can be changed without understanding anything.
_TRIMMINGS = re.compile(
    r"^[ \t]*+(?:import|from) .*|(?<=def )\w++\([^()]*+\)(?: *+->[^:\n]*+)?", re.MULTILINE
)
_TOKEN = re.compile(r"\w+|[-+*/%<>=!&|^~@]+|[.:\[\]{}]")
_BUILT_IN = "abs all any enumerate len list max min next range set sorted sum zip"
_SIGNS = ". : [ ] { } = == != < <= > >= + += - -= * ** / // % | &"
_LETTERS = {
    token: chr(ord("!") + place)
    for place, token in enumerate([*kwlist, *_BUILT_IN.split(), *_SIGNS.split()])
}
_NAME = " "  # The letter for every other name, and for a number.

Key = TypeVar("Key", bound=Hashable)
Runs = set[str]


class Match(NamedTuple, Generic[Key]):
    other: Key
    share: float


def runs_in(text: str) -> Runs:
    """None crosses into the next function, so that their order does not matter."""
    pieces = _shape(_code(text)).split(_LETTERS["def"])
    return {piece[at : at + RUN] for piece in pieces for at in range(len(piece) - RUN + 1)}


def share(one: Runs, other: Runs) -> float:
    """Zero unless it is evidence of copying."""
    return _share(len(one & other), len(one), len(other))


def closest(programs: Mapping[Key, Runs]) -> dict[Key, list[Match[Key]]]:
    """For each program that has any, its matches, best first."""
    long_enough = {key: runs for key, runs in programs.items() if len(runs) >= MIN_RUNS}
    found: dict[Key, list[Match[Key]]] = defaultdict(list)
    for (one, its), (other, theirs) in combinations(_as_bits(long_enough), 2):
        common = (its & theirs).bit_count()
        if alike := _share(common, len(programs[one]), len(programs[other])):
            found[one].append(Match(other, alike))
            found[other].append(Match(one, alike))
    return {key: nlargest(MAX_MATCHES, all_, lambda m: m.share) for key, all_ in found.items()}


def lines_with(runs: Runs, text: str) -> set[int]:
    """The numbers of the lines that have a token in one of the runs."""
    shapes = [_shape(line) for line in _code(text).split("\n")]
    whole = "".join(shapes)
    line_of = [number for number, shape in enumerate(shapes, 1) for _ in shape]
    starts = (at for at in range(len(whole)) if whole[at : at + RUN] in runs)
    return {number for at in starts for number in line_of[at : at + RUN]}


def length_limit(lengths: Sequence[int]) -> int | None:
    """Where to cut the longest programs, if together they are past `MAX_CHARACTERS`."""
    left = MAX_CHARACTERS
    for done, length in enumerate(sorted(lengths)):
        if length > (fair := left // (len(lengths) - done)):
            return fair
        left -= length
    return None


def _code(text: str) -> str:
    """Every line keeps its number."""
    return _TRIMMINGS.sub(_line_ends, PROSE.sub(_line_ends, text))


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _shape(code: str) -> str:
    """A letter for each token."""
    return "".join(map(_LETTERS.get, _TOKEN.findall(code), repeat(_NAME)))


def _share(common: int, one: int, other: int) -> float:
    if common < MIN_RUNS:
        return 0
    is_part = common >= max(PART_RUNS, PART_SHARE * min(one, other))
    return common / min(one, other) if is_part or common >= WHOLE_SHARE * max(one, other) else 0


def _as_bits(programs: Mapping[Key, Runs]) -> Iterator[tuple[Key, int]]:
    """A bit for each run that several have, so that a pair costs one `&`."""
    counts: Counter[str] = Counter()
    for runs in programs.values():
        counts.update(runs)
    places = {run: place for place, run in enumerate(run for run, n in counts.items() if n > 1)}
    for key, runs in programs.items():
        bits = bytearray(len(places) // 8 + 1)
        for place in map(places.__getitem__, places.keys() & runs):
            bits[place >> 3] |= 1 << (place & 7)
        yield key, int.from_bytes(bits, "little")
