"""Which parts a file has signs of, when it is too broken to read."""

import re

from games.trains.input.parts import Kind
from games.trains.input.problems import Unreadable
from games.trains.input.sources import Source, decode
from games.trains.map import COLOURS

_QUOTE = "[\"'“”‘’]"
_COLOUR = rf"{_QUOTE}(?:{'|'.join(COLOURS)}){_QUOTE}"
_TEXT = rf"{_QUOTE}[^\"\[\]\n]{{1,60}}{_QUOTE}"
_GAP = r"[\s,]{0,40}"
_SIGNS: dict[Kind, str] = {
    "map": rf"(?:cities|connections){_QUOTE}?\s?:",
    "players": rf"\[{_GAP}(?!{_COLOUR}){_TEXT}{_GAP}{_TEXT}{_GAP}\]",
    "cards": rf"(?:{_COLOUR}{_GAP}){{3}}",
}


def kinds_glimpsed(source: Source) -> tuple[Kind, ...]:
    """A quick guess at the parts in a file, only for deciding whether to keep it."""
    try:
        text, _ = decode(source.data)
    except Unreadable:
        return ()
    return tuple(kind for kind, sign in _SIGNS.items() if re.search(sign, text, re.IGNORECASE))
