"""Writing XML and SVG path data."""

import re
from html import escape

from games.common.text import CONTROL_CHARACTER
from games.trains.drawing.geometry import Curve, Point

Value = str | float | None


def text(words: str) -> str:
    return escape(re.sub(CONTROL_CHARACTER, "\N{REPLACEMENT CHARACTER}", words))


def tag(name: str, *children: str, **attributes: Value) -> str:
    """An element around finished markup. `class_` is written `class`; None is left out."""
    written = "".join(
        [_attribute(key, value) for key, value in attributes.items() if value is not None]
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def numbers(*values: float) -> str:
    return " ".join(map(_number, values))


def xy(point: Point) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def along(curve: Curve) -> str:
    """Path data for the curve, to follow an M or an L."""
    return f"{xy(curve.start)}Q{xy(curve.control)} {xy(curve.end)}"


def _attribute(key: str, value: str | float) -> str:
    written = escape(value) if isinstance(value, str) else _number(value)
    return f' {key.rstrip("_").replace("_", "-")}="{written}"'


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")
