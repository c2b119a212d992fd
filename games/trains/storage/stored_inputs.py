"""Accepted inputs, as compact bytes for a database row.

Only their types are checked on the way back, so a stricter reader never locks anyone out.
"""

import json
import zlib
from typing import Any

from msgspec import convert

from games.trains.cards import Cards
from games.trains.input import Entrant
from games.trains.map import Map

VERSION = 1


def to_bytes(part: Map | tuple[Entrant, ...] | Cards | None) -> bytes:
    return zlib.compress(json.dumps([VERSION, part], separators=(",", ":")).encode())


def map_from_bytes(data: bytes) -> Map:
    return convert(_unpack(data), Map)


def players_from_bytes(data: bytes) -> tuple[Entrant, ...]:
    return convert(_unpack(data), tuple[Entrant, ...])


def cards_from_bytes(data: bytes) -> Cards | None:
    return None if (cards := _unpack(data)) is None else convert(cards, Cards)


def _unpack(data: bytes) -> Any:
    _version, part = json.loads(zlib.decompress(data))
    return part
