"""Reads a latitude or a longitude as people write it: -33.9, "33,9 S" or 33°54'S."""

import re
import unicodedata
from typing import Literal, NamedTuple

Axis = Literal["latitude", "longitude"]
LIMITS: dict[Axis, int] = {"latitude": 90, "longitude": 180}

_NUMBER = r"(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})"
_ANGLE = re.compile(
    rf"""'? (?P<before>[NSEW])? \ ? (?P<sign>[-+])? \ ? (?P<degrees>{_NUMBER}(?:[eE][-+]?\d\d?)?)
    (?: \ ? ° (?: \ ? (?P<minutes>{_NUMBER}) \ ? '? (?: (?<=') \ ? (?P<seconds>{_NUMBER})
    \ ? (?:"|'')? )? )? )?
    \ ? (?P<after>[NSEWnsew])?""",
    re.VERBOSE | re.ASCII,
)
_PLAIN_SIGNS = str.maketrans("−–—‐‑º˚′’″”", "-----°°''\"\"")


class Angle(NamedTuple):
    degrees: float
    axis: Axis | None  # If a letter, such as N, gives it away.


def angle(text: str) -> Angle | None:
    """None unless the text is just one number, with or without the marks of an angle."""
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN_SIGNS))
    if not (found := _ANGLE.fullmatch(text)):
        return None
    letter = (found["before"] or "") + (found["after"] or "").upper()
    degrees, minutes, seconds = (
        float((found[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
    )
    is_negative = found["sign"] == "-"
    if len(letter) > 1 or max(minutes, seconds) >= 60 or (is_negative and letter):
        return None
    if found["before"] and text[1:].isdigit():  # Such as E20, which names a road or a district.
        return None
    degrees += minutes / 60 + seconds / 3600
    axis: Axis | None = None if not letter else "latitude" if letter in "NS" else "longitude"
    return Angle(-degrees if is_negative or letter in ("S", "W") else degrees, axis)
