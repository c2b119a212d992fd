"""Text, numbers and curves, as SVG writes them. A city's name must go through `text`."""

import re
from html import escape

from games.common.text import CONTROL_CHARACTER
from games.trains.drawing.geometry import Curve, Point


def text(words: str) -> str:
    return escape(re.sub(CONTROL_CHARACTER, "\N{REPLACEMENT CHARACTER}", words))


def numbers(*values: float) -> str:
    return " ".join(f"{value:.1f}".removesuffix(".0") for value in values)


def xy(point: Point) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def along(curve: Curve) -> str:
    """Path data for the curve, to follow an M or an L."""
    if xy(curve.control) == xy((curve.start + curve.end) / 2):
        return f"{xy(curve.start)} {xy(curve.end)}"
    return f"{xy(curve.start)}Q{xy(curve.control)} {xy(curve.end)}"
