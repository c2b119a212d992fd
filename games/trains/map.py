"""The map: cities and the connections between them."""

from typing import Literal, NamedTuple

Colour = Literal["blue", "green", "red", "white"]
COLOURS: tuple[Colour, ...] = ("blue", "green", "red", "white")


class City(NamedTuple):
    name: str
    x: int
    y: int


class Connection(NamedTuple):
    """The fields are in the order that sorts connections; `first` < `second`."""

    first: str
    second: str
    length: int
    colour: Colour


class Destination(NamedTuple):
    first: str
    second: str


class Map(NamedTuple):
    width: int
    height: int
    cities: tuple[City, ...]
    connections: tuple[Connection, ...]
