"""Reads latitudes and longitudes as people write them. A cell is read whole or not at all."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

Axis = Literal["latitude", "longitude"]
AXES: tuple[Axis, Axis] = ("latitude", "longitude")
LIMITS: dict[Axis, int] = {"latitude": 90, "longitude": 180}
MAX_DEGREES = 360  # Maps of the Pacific count longitudes this far.
MAX_WORDS_IN_A_PAIR = 16
MAX_CELL_LENGTH = 200
_CACHED_CELLS = 16_384  # The first rows of the widest sheet, which are looked at several times.

# "O" is east in German and Dutch, and west in French, Spanish, Italian and Portuguese.
_DIRECTIONS = {
    word: letter
    for letter, words in {
        "N": "n north northern nord norte noord nördlich nördliche с сш",
        "S": "s south southern süd sud sur sul zuid südlich südliche ю юш",
        "E": "e east eastern est este leste ost oost östlich östliche в вд",
        "W": "w west western ouest oeste ovest westlich westliche з зд",
        "O": "o",
    }.items()
    for word in words.split()
}
_NUMBER = r"(?:[0-9]{1,15}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_FORMS = [
    rf"(?P<d>{_NUMBER}(?:[eE][-+]?[0-9][0-9]?)?) ?°?",
    rf"(?P<d>[0-9]+) ?° ?(?P<m>{_NUMBER}) ?'?",
    rf"""(?P<d>[0-9]+) ?° ?(?P<m>[0-9]+) ?' ?(?P<s>{_NUMBER}) ?(?:"|'')?""",
    # With no marks, only a direction shows that the numbers belong together.
    rf"(?P<d>[0-9]+)[ :](?P<m>{_NUMBER})(?= ?[^\W\d])",
    rf"(?P<d>[0-9]+)[ :](?P<m>[0-9]+)[ :](?P<s>{_NUMBER})(?= ?[^\W\d])",
]
_ANGLES = [
    re.compile(rf"'?(?P<before>[NSEWO])? ?(?P<sign>[-+])? ?{form} ?(?P<after>[^\W\d][^\d]*)?")
    for form in _FORMS
]
_PLAIN_SIGNS = str.maketrans("−–—‐‑º˚′’″”", "-----°°''\"\"", "\ufeff\u200b\u200e")


class Angle(NamedTuple):
    degrees: float  # Negative with a minus sign, an S or a W.
    letter: str  # N, S, E, W, O or none.

    @property
    def axis(self) -> Axis | None:
        return axis_of(self.letter)


def direction(word: str) -> str:
    """The letter for a word such as "ouest", or none."""
    return _DIRECTIONS.get(word.casefold().replace(" ", "").replace(".", ""), "")


def axis_of(letter: str) -> Axis | None:
    return None if not letter else "latitude" if letter in "NS" else "longitude"


def angle(text: str) -> Angle | None:
    """Such as -33.9, "33,9 S" or "33° 54' sud"."""
    return _angle(text) if len(text) <= MAX_CELL_LENGTH else None


@lru_cache(maxsize=_CACHED_CELLS)
def _angle(text: str) -> Angle | None:
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN_SIGNS))
    found = next(filter(None, (form.fullmatch(text) for form in _ANGLES)), None)
    if not found or re.fullmatch(r"[A-Z]\d+", text):  # E20 names a road or a district.
        return None
    parts = found.groupdict()
    degrees, minutes, seconds = (float(parts.get(n, "0").replace(",", ".")) for n in "dms")
    written = (parts["before"] or "") + (parts["after"] or "")
    letter, is_negative = direction(written), parts["sign"] == "-"
    if (written and (not letter or is_negative)) or max(minutes, seconds) >= 60:
        return None
    degrees += minutes / 60 + seconds / 3600
    return Angle(-degrees if is_negative or letter in ("S", "W") else degrees, letter)


def pair(text: str) -> tuple[str, str] | None:
    """The two angles in a cell, such as "48.86, 2.35" or "48°51'N 2°21'E", in their order."""
    if len(text) > MAX_CELL_LENGTH or angle(text):
        return None
    text = text.replace("\ufeff", "")
    if point := re.fullmatch(r"point ?\((\S+) (\S+)\)", text, re.IGNORECASE):
        return _halves(f"{point[2]}, {point[1]}")  # Well-known text has the longitude first.
    if found := _halves(text.removeprefix("(").removesuffix(")")):
        return found
    # Copied from Wikipedia, a place comes in up to three notations, and then its name.
    notations = re.sub(r" \([^()]*\)$", "", text).split(" / ", 2)
    pairs = [*filter(None, map(_halves, notations))]
    return pairs[-1] if len(pairs) == len(notations) > 1 and _agree(pairs) else None


@lru_cache(maxsize=_CACHED_CELLS)
def _halves(text: str) -> tuple[str, str] | None:
    """The two angles in the text, or None unless it splits in exactly one way."""
    gaps = [*re.finditer(r" ?[,;/] ?| ", text)]
    if len(gaps) >= MAX_WORDS_IN_A_PAIR:
        return None
    found = []
    for gap in gaps:
        one, other = text[: gap.start()], text[gap.end() :]
        is_one_number = gap[0] in (" ", ",") and (is_whole(one) or is_whole(other))  # 1 234,5
        if not is_one_number and not one.endswith(",") and angle(one) and angle(other):
            found.append((one, other))
    return found[0] if len(found) == 1 else None


def _agree(pairs: list[tuple[str, str]]) -> bool:
    places = [[found.degrees for found in map(angle, each) if found] for each in pairs]
    return all(max(degrees) - min(degrees) < 1 for degrees in zip(*places, strict=True))


def is_whole(text: str) -> bool:
    return bool(re.fullmatch(r"[-+−]?\d+", text))


def count_in(cell: str) -> int:
    """How many coordinates the cell could be: 0, 1 or 2."""
    angles = [angle(part) for part in pair(cell) or [cell]]
    return len(angles) if all(each and abs(each.degrees) <= MAX_DEGREES for each in angles) else 0
