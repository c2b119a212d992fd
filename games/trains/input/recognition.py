"""Telling a tournament's map, players and cards apart by their content."""

import re
from typing import Literal

from games.trains.input.decoding import decode
from games.trains.input.limits import MAX_FILE_BYTES
from games.trains.input.maps import MAP_KEYS
from games.trains.input.parsing import ObjectWithRepeats
from games.trains.input.problems import Unreadable
from games.trains.input.reader import folded
from games.trains.map import COLOURS

Kind = Literal["map", "players", "cards"]
KINDS: tuple[Kind, ...] = ("map", "players", "cards")

# Enough items to outvote a few faulty ones, and few enough to cost nothing in a huge list.
_SAMPLE = 20

_QUOTE = "[\"'“”‘’]"
_COLOUR = f"(?:{'|'.join(COLOURS)})"
_TELLTALES: dict[Kind, str] = {
    "map": rf"(?:{'|'.join(MAP_KEYS)}){_QUOTE}?\s*+:",
    "players": rf"\[\s*+{_QUOTE}(?!{_COLOUR}{_QUOTE})[^\[\],]{{1,60}}+,\s*+{_QUOTE}[^\[\],]++\]",
    "cards": rf"{_COLOUR}{_QUOTE}?[\s,]++{_QUOTE}?{_COLOUR}",
}


def kind_of(value: object) -> Kind | None:
    """What the value is meant to be, faults and all; None if nothing in it says."""
    if _is_map(value):
        return "map"
    if not isinstance(value, list) or not value:
        return None
    sample = value[:_SAMPLE]
    if 2 * sum(isinstance(item, list | dict) for item in sample) >= len(sample):
        return "players"
    if any(isinstance(item, str) and folded(item) in COLOURS for item in sample):
        return "cards"
    return None


def unwrapped(value: object) -> list[object] | None:
    """The values that a list, or an object like {"map": …}, wraps; None for any other value."""
    if isinstance(value, dict) and not _is_map(value):
        pairs = value.pairs if isinstance(value, ObjectWithRepeats) else value.items()
        return [member for key, member in pairs if key in KINDS] or None
    if not isinstance(value, list) or len(value) > _SAMPLE:
        return None
    kinds = {kind_of(item) for item in value}
    # A short list with a colour in it is a player called Red, and not a deck.
    has_deck = any(kind_of(item) == "cards" and len(item) > 3 for item in value)
    return value if "map" in kinds or (has_deck and "players" in kinds) else None


def kinds_in_broken_file(data: bytes) -> list[Kind]:
    """A best guess at what a file that is not JSON was meant to hold."""
    if len(data) > MAX_FILE_BYTES:
        return []
    try:
        text = decode(data)[0].lower()
    except Unreadable:
        return []
    return [kind for kind, telltale in _TELLTALES.items() if re.search(telltale, text)]


def _is_map(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    return any(key in value or key.title() in value or key.upper() in value for key in MAP_KEYS)
