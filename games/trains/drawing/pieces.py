"""The markup of one connection and of one city.

Badges, highlights and marks are drawn hidden. map.css shows them by their group's data attributes.
"""

import cmath
import math

from games.common.text import isolated
from games.trains.drawing import palette
from games.trains.drawing.geometry import Curve, Point
from games.trains.drawing.labels import BADGE_RADIUS, RING_RADIUS, Label
from games.trains.drawing.markup import along, numbers, tag, text, xy
from games.trains.drawing.stations import STATION_GAP, STATION_RADIUS
from games.trains.drawing.tracks import SEGMENT_WIDTH, TRACK_PITCH, Track
from games.trains.map import Connection
from games.trains.rules import TABLE_SIZE

# From the middle of a capital to its baseline, in ems. Not every viewer has `dominant-baseline`.
BASELINE = 0.36
LETTER_SIZE = 15
NUMBER_SIZE = 20
STAR = "M{}Z".format(
    " ".join(xy(cmath.rect(5.7 if n % 2 else 13.5, math.pi * (n / 5 - 0.5))) for n in range(10))
)


def draw_connection(index: int, connection: Connection, track: Track, badge: Point | None) -> str:
    first, second, length, colour = connection
    return tag(
        "g",
        tag("title", text(f"{isolated(first)} – {isolated(second)}: {colour}, {length} segments")),
        _rails(track),
        _segments(connection, track),
        _letters(connection, track),
        "" if badge is None else _badge(badge),
        class_=f"map-connection map-{colour}",
        data_connection=index,
    )


def draw_city(index: int, name: str, spot: Point, label: Label) -> str:
    parts = _leader(spot, label), _station(spot), _name(name, spot, label)
    return tag("g", *parts, class_="map-city", data_city=index)


def _rails(track: Track) -> str:
    d = f"M{xy(track.start)}L{along(track.curve)}L{xy(track.end)}"
    glow = tag(
        "path", class_="map-glow", d=d, fill="none", stroke_width=TRACK_PITCH + 8, display="none"
    )
    rail = tag("path", class_="map-rail", d=d, fill="none", stroke=palette.RAIL, stroke_width=2.5)
    return glow + rail


def _segments(connection: Connection, track: Track) -> str:
    return tag(
        "path",
        class_="map-segments",
        d="".join(map(_outline, track.segments())),
        fill=palette.CARDS[connection.colour],
        stroke=palette.INK,
        stroke_width=1.4,
    )


def _outline(segment: Curve) -> str:
    left, right = segment.shifted(-SEGMENT_WIDTH / 2), segment.shifted(SEGMENT_WIDTH / 2)
    return f"M{along(left)}L{along(right.reversed())}Z"


def _letters(connection: Connection, track: Track) -> str:
    middles = track.middles()
    return tag(
        "text",
        connection.colour[0].upper() * connection.length,
        class_="map-letters",
        x=numbers(*(middle.real for middle in middles)),
        y=numbers(*(middle.imag + BASELINE * LETTER_SIZE for middle in middles)),
        font_size=LETTER_SIZE,
    )


def _badge(spot: Point) -> str:
    """It holds every seat's number, because a stylesheet can show text but not write it."""
    return tag(
        "g",
        tag("circle", r=BADGE_RADIUS, fill=palette.WHITE, stroke_width=3.5),
        *(f'<text y="7">{seat + 1}</text>' for seat in range(TABLE_SIZE)),
        class_="map-badge",
        transform=f"translate({xy(spot)})",
        font_size=NUMBER_SIZE,
        display="none",
    )


def _station(spot: Point) -> str:
    mark = tag(
        "g",
        tag("circle", r=RING_RADIUS - 2, fill=palette.GOLD, stroke=palette.INK, stroke_width=3),
        tag("path", d=STAR),
        class_="map-mark",
        display="none",
    )
    return tag(
        "g",
        tag(
            "circle",
            class_="map-station",
            r=STATION_RADIUS - 1,
            fill=palette.WHITE,
            stroke=palette.INK,
            stroke_width=4,
        ),
        tag("circle", class_="map-hub", r=5),
        mark,
        transform=f"translate({xy(spot)})",
    )


def _leader(spot: Point, label: Label) -> str:
    """A dotted line to a label so far from its city that it could be another's."""
    end = label.box.nearest_to(spot)
    if abs(end - spot) < STATION_GAP / 3:
        return ""
    return tag(
        "path",
        class_="map-leader",
        d=f"M{xy(spot)}L{xy(end)}",
        stroke=palette.INK,
        stroke_width=2,
        stroke_dasharray="1 4",
    )


def _name(name: str, spot: Point, label: Label) -> str:
    # The box is wider than the name, so the name keeps to the side where its city is.
    box = label.box
    if box.left >= spot.real:
        anchor, x = "start", box.left
    elif box.right <= spot.real:
        anchor, x = "end", box.right
    else:
        anchor, x = "middle", box.centre.real
    return tag(
        "text",
        text(name),
        class_="map-name",
        x=x,
        y=box.centre.imag + BASELINE * label.size,
        text_anchor=anchor,
        font_size=label.size,
        stroke=palette.PAPER,
        stroke_width=6,
        paint_order="stroke",
    )
