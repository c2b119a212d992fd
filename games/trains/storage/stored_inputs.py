"""Inputs that have been accepted already, as compact bytes for a database row.

They are not judged again on the way back, so a stricter reader never locks anyone out.
"""

import json
import zlib
from typing import Any

from games.trains.cards import Cards
from games.trains.input.entrants import Entrant
from games.trains.map import City, Connection, Map

VERSION = 1


def to_bytes(part: Map | tuple[Entrant, ...] | Cards | None) -> bytes:
    return zlib.compress(json.dumps([VERSION, part], separators=(",", ":")).encode())


def map_from_bytes(data: bytes) -> Map:
    width, height, cities, connections = _unpack(data)
    return Map(
        width, height, tuple(map(City._make, cities)), tuple(map(Connection._make, connections))
    )


def players_from_bytes(data: bytes) -> tuple[Entrant, ...]:
    return tuple(map(Entrant._make, _unpack(data)))


def cards_from_bytes(data: bytes) -> Cards | None:
    cards = _unpack(data)
    return None if cards is None else tuple(cards)


def _unpack(data: bytes) -> Any:
    _version, part = json.loads(zlib.decompress(data))
    return part
