"""Owners can be told apart by colour alone, and again by their emblems."""

import math
import re
from itertools import combinations
from pathlib import Path

import pytest

from games.trains.drawing import palette
from games.trains.rules import TABLE_SIZE

STYLESHEET = Path(__file__).parents[3] / "static" / "trains_site" / "board" / "map.css"
SEATS = re.findall(r"--seat: (#\w+); --on-seat: (#\w+); --emblem: (.+);", STYLESHEET.read_text())

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# Oklab, in which black is 1 from white, and about 0.02 can just be seen.
TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


def times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def seen(colour, vision):
    shares = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares]
    simulated = [min(max(x, 0), 1) for x in times(VISION[vision], linear)]
    return times(TO_OKLAB, [math.cbrt(x) for x in times(TO_CONES, simulated)])


def distance(one, other, vision="usual"):
    return math.dist(seen(one, vision), seen(other, vision))


@pytest.mark.parametrize("vision", VISION)
def test_the_seats_colours_are_far_apart_and_their_emblems_stand_out(vision):
    assert min(distance(a[0], b[0], vision) for a, b in combinations(SEATS, 2)) > 0.15
    assert min(distance(colour, emblem, vision) for colour, emblem, _ in SEATS) > 0.35


def test_every_seat_has_its_own_emblem():
    assert len({shape for _, _, shape in SEATS}) == TABLE_SIZE


def test_no_seat_has_the_colour_of_a_card():
    cards = palette.CARDS.values()
    assert min(distance(colour, card) for colour, _, _ in SEATS for card in cards) > 0.08
