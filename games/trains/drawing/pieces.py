"""The markup of one connection and of one city.

Trains, highlights and marks are drawn hidden. map.css shows them by their group's data attributes.
"""

import cmath
import math

from games.common.text import isolated
from games.trains.drawing import words
from games.trains.drawing.geometry import Curve, Point
from games.trains.drawing.labels import NEAR, RING_RADIUS, Label, two_lines
from games.trains.drawing.markup import along, numbers, text, xy
from games.trains.drawing.palette import CARDS, GOLD, INK, PAPER, RAIL, WHITE
from games.trains.drawing.stations import STATION_RADIUS
from games.trains.drawing.tracks import SEGMENT_WIDTH, TRACK_PITCH, Track
from games.trains.map import Connection

# From the middle of a capital to its baseline, in ems. Not every viewer has `dominant-baseline`.
BASELINE = 0.36
LETTER_SIZE = 15
STAR = "M{}Z".format(
    " ".join(xy(cmath.rect(5.7 if n % 2 else 13.5, math.pi * (n / 5 - 0.5))) for n in range(10))
)


def draw_connection(index: int, connection: Connection, track: Track, train: str) -> str:
    first, second, length, colour = connection
    title = text(f"{isolated(first)} – {isolated(second)}: {words.track(colour, length)}")
    rail = f"M{xy(track.start)}L{along(track.curve)}L{xy(track.end)}"
    segments = "".join(map(_outline, track.segments()))
    return (
        f'<g class="map-connection map-{colour}" data-connection="{index}"><title>{title}</title>'
        f'<path class="map-glow" d="{rail}" fill="none" stroke-width="{TRACK_PITCH + 8}" '
        'display="none"/>'
        f'<path class="map-sleepers" d="{rail}" fill="none" stroke="{RAIL}" stroke-width="9" '
        'stroke-dasharray="2 5" stroke-linecap="butt"/>'
        f'<path class="map-rail" d="{rail}" fill="none" stroke="{RAIL}" stroke-width="2.5"/>'
        f'<path class="map-segments" d="{segments}" fill="{CARDS[colour]}" stroke="{INK}" '
        'stroke-width="1.4"/>'
        f"{_letters(connection, track)}{train}</g>"
    )


def draw_city(index: int, name: str, spot: Point, label: Label) -> str:
    parts = _leader(spot, label) + _station(spot) + _name(name, spot, label)
    return f'<g class="map-city" data-city="{index}">{parts}</g>'


def _outline(segment: Curve) -> str:
    left, right = segment.shifted(-SEGMENT_WIDTH / 2), segment.shifted(SEGMENT_WIDTH / 2)
    return f"M{along(left)}L{along(right.reversed())}Z"


def _letters(connection: Connection, track: Track) -> str:
    colour, middles = connection.colour, track.middles()
    x = numbers(*(middle.real for middle in middles))
    y = numbers(*(middle.imag + BASELINE * LETTER_SIZE for middle in middles))
    return (
        f'<text class="map-letters" x="{x}" y="{y}" font-size="{LETTER_SIZE}" '
        f'data-letters="{colour}">{words.letters(colour, connection.length)}</text>'
    )


def _station(spot: Point) -> str:
    return (
        f'<g transform="translate({xy(spot)})">'
        f'<circle class="map-station" r="{STATION_RADIUS - 1}" fill="{WHITE}" stroke="{INK}" '
        'stroke-width="4"/>'
        '<circle class="map-hub" r="5"/>'
        '<g class="map-mark" display="none">'
        f'<circle r="{RING_RADIUS - 2}" fill="{GOLD}" stroke="{INK}" stroke-width="3"/>'
        f'<path d="{STAR}"/></g></g>'
    )


def _leader(spot: Point, label: Label) -> str:
    """A line to a label that is not close beside its city."""
    end = label.box.nearest_to(spot)
    if round(abs(end - spot)) <= NEAR[-2]:
        return ""
    path = f"M{xy(spot)}L{xy(end)}"
    return f'<path class="map-leader" d="{path}" stroke="{INK}" stroke-width="2.5"/>'


def _name(name: str, spot: Point, label: Label) -> str:
    # The box is wider than the name, so the name keeps to the side where its city is.
    box = label.box
    if box.left >= spot.real:
        anchor, x = "start", box.left
    elif box.right <= spot.real:
        anchor, x = "end", box.right
    else:
        anchor, x = "middle", box.centre.real
    y = box.centre.imag + BASELINE * label.size
    lines = text(name)
    if label.is_wrapped:
        y -= label.size / 2
        upper, lower = map(text, two_lines(name))
        lines = f'{upper} <tspan x="{numbers(x)}" dy="1em">{lower}</tspan>'
    return (
        f'<text class="map-name" x="{numbers(x)}" y="{numbers(y)}" text-anchor="{anchor}" '
        f'font-size="{numbers(label.size)}" stroke="{PAPER}" stroke-width="6" '
        f'paint-order="stroke">{lines}</text>'
    )
