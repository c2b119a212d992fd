"""When two players' names count as the same. It needs no Django, so that Trains can use it."""

import unicodedata
from collections.abc import Iterable
from itertools import count

COMPUTER = "Computer"

# Printable, but drawn as nothing: fillers, empty Braille, a joiner and the variation selectors.
_BLANK = frozenset([0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0]).union(
    range(0x180B, 0x1810), range(0xFE00, 0xFE10), range(0xE0100, 0xE01F0)
)

# Cyrillic, then Greek letters that pass for Latin ones, in lower case or as capitals.
_AS_LATIN = str.maketrans(
    "авекмнорстухѕіј" + "αβεζηικμνορτυχ", "abekmhopctyxsij" + "abezhikmnoptyx"
)


def fold(name: str) -> str:
    """The same text for all names that look alike, whatever their letter case and spaces."""
    if name.isascii() and name.isprintable():  # Much quicker, for a list of 50,000 players.
        return name.lower().replace(" ", "")
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(is_drawn, letters)).translate(_AS_LATIN)


def numbered(name: str, others: Iterable[str], longest: int | None = None) -> str:
    """The name, or if one of the others looks like it, "Ann 2", "Ann 3" and so on."""
    taken = set(map(fold, others))
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: longest and longest - len(ending)] + ending for ending in endings)
    return next(each for each in names if fold(each) not in taken)


def is_drawn(character: str) -> bool:
    return character.isprintable() and character != " " and ord(character) not in _BLANK
