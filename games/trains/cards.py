"""Cards: a deck is a tuple of colours, and a hand counts them."""

from collections.abc import Iterable
from typing import NamedTuple

from games.trains.map import COLOURS, Colour, make

Cards = tuple[Colour, ...]

DECK_SIZE = 250

_PLACE = {colour: place for place, colour in enumerate(COLOURS)}


class Hand(NamedTuple):
    """How many cards of each colour, in the order of COLOURS."""

    blue: int = 0
    green: int = 0
    red: int = 0
    white: int = 0

    @property
    def size(self) -> int:
        return sum(self)

    def of(self, colour: Colour) -> int:
        return self[_PLACE[colour]]

    def plus(self, cards: Iterable[Colour]) -> "Hand":
        counts = [*self]
        for colour in cards:
            counts[_PLACE[colour]] += 1
        return make(Hand, counts)

    def minus(self, colour: Colour, count: int) -> "Hand":
        counts = [*self]
        counts[_PLACE[colour]] -= count
        return make(Hand, counts)
