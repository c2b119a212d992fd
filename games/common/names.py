"""The names that the site gives, and when two names count as the same. It needs no Django."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from games.common.phrases import joined, phrase

COMPUTER = "Computer"
HOMEMADE_BOT = "Homemade bot"
FIRST, SECOND = "Player 1", "Player 2"

_NUMBERED = (phrase("A former player"), phrase("Homemade bot"))  # if a table has a second
_OUR_NAMES: dict[str, str] = {
    name: name
    for name in (
        phrase("Computer"),
        phrase("Player 1"),
        phrase("Player 2"),
        *_NUMBERED,
        phrase("A former student"),
    )
}

# Printable, but drawn as nothing: fillers, empty Braille, a joiner and the variation selectors.
_BLANK = frozenset([0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0]).union(
    range(0x180B, 0x1810), range(0xFE00, 0xFE10), range(0xE0100, 0xE01F0)
)

# Cyrillic, then Greek letters that pass for Latin ones, in lower case or as capitals.
_AS_LATIN = str.maketrans(
    "авекмнорстухѕіј" + "αβεζηικμνορτυχ", "abekmhopctyxsij" + "abezhikmnoptyx"
)

# Each group is one stroke or one ring in most type. A capital L is neither.
_SHAPES = {character: group for group in ("Il1|ӀІΙ", "Oo0ОΟ") for character in group}


def shown_name(name: str) -> str:
    """A name that the site gave is stored in English, and shown in each reader's language."""
    start, _, number = name.rpartition(" ")
    if start in _NUMBERED and number.isdecimal():
        return joined(" ", [_OUR_NAMES[start], number])
    return _OUR_NAMES.get(name, name)


def fold(name: str) -> str:
    """The same text for all names that look alike, whatever their letter case and spaces."""
    if name.isascii() and name.isprintable():  # Much quicker, for a list of 50,000 players.
        return name.lower().replace(" ", "")
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(is_drawn, letters)).translate(_AS_LATIN)


def look_alike(one: str, other: str) -> bool:
    """Stricter than `fold`, for names that rivals choose: "AIi" passes for "Ali".

    No folded text can say that, since "I" passes for both "i" and "l", which differ.
    """
    ours, theirs = _readings(one), _readings(other)
    return len(ours) == len(theirs) and all(a & b for a, b in zip(ours, theirs, strict=True))


def _readings(name: str) -> list[set[str]]:
    """What each letter can be taken for."""
    characters = unicodedata.normalize("NFKD", name)
    return [{letter, _SHAPES.get(each, letter)} for each in characters for letter in fold(each)]


def numbered(name: str, others: Iterable[str], longest: int | None = None) -> str:
    """The name, or if one of the others looks like it, "Ann 2", "Ann 3" and so on."""
    taken = set(map(fold, others))
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: longest and longest - len(ending)] + ending for ending in endings)
    return next(each for each in names if fold(each) not in taken)


def is_drawn(character: str) -> bool:
    return character.isprintable() and character != " " and ord(character) not in _BLANK
