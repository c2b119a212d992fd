"""Finds a tournament's map, players and cards among the values of any number of files."""

from collections.abc import Iterable, Sequence
from typing import Literal

from games.common.phrases import all_of, one_of, phrase
from games.common.text import printable
from games.trains.input.maps import MAP_KEYS
from games.trains.input.parsing import ObjectWithRepeats
from games.trains.input.problems import Problem, Report, unexpected, with_hint
from games.trains.input.reader import Reader, Standard, folded
from games.trains.input.sources import Source, load
from games.trains.map import COLOURS

Kind = Literal["map", "players", "cards"]
KINDS: tuple[Kind, ...] = ("map", "players", "cards")

_DESCRIPTIONS: dict[Kind, str] = {
    "map": phrase("a map (an object with %(keys)s)", keys=all_of(f'"{key}"' for key in MAP_KEYS)),
    "players": phrase(
        "players (a list like %(example)s)", example='[["Ann", "Hold-10"], ["Bob", "Buy-Now"]]'
    ),
    "cards": phrase("cards (a list like %(example)s)", example='["red", "blue", "green"]'),
}
_TWICE = {
    "map": phrase("found the map twice, first in %(file)s; expected once"),
    "players": phrase("found the players twice, first in %(file)s; expected once"),
    "cards": phrase("found the cards twice, first in %(file)s; expected once"),
}
# Enough items to outvote a few faulty ones, and few enough to cost nothing in a huge list.
_SAMPLE = 20


class Parts:
    """The parts in some files, each still unchecked and paired with the reader of its file."""

    def __init__(
        self, sources: Iterable[Source], needed: Sequence[Kind], *, strict: bool = False
    ) -> None:
        self.report = Report()
        self.found: dict[Kind, tuple[Reader, object]] = {}
        self._needed = needed
        self._unrecognised: list[tuple[Reader, object]] = []
        self._all_readable = True
        seen: set[bytes] = set()
        for name, data, superseded in sources:
            if data not in seen:  # One file with all three values may be put in every field.
                seen.add(data)
                reader = Reader(self.report, name, Standard.for_files(strict=strict))
                self._add_file(reader, data, superseded)
        self.recognised = tuple(kind for kind in KINDS if kind in self.found)
        self._assign_unrecognised()

    @property
    def missing(self) -> tuple[Kind, ...]:
        """Nothing counts as missing while a file is unreadable, since that may hold anything."""
        return tuple(kind for kind in self._needed if self._all_readable and kind not in self.found)

    def _add_file(self, reader: Reader, data: bytes, superseded: Sequence[str]) -> None:
        values = load(reader, data)
        self._all_readable &= values is not None
        for value in values or ():
            if wrapped := _unwrapped(value):
                reader.forgive("", "the values wrapped in brackets", "them one after the other")
            for part in wrapped or [value]:
                if (kind := _kind_of(part)) not in superseded:
                    self._add(reader, kind, part)

    def _add(self, reader: Reader, kind: Kind | None, value: object) -> None:
        if kind is None:
            self._unrecognised.append((reader, value))
        elif kind in self.found:
            first = printable(self.found[kind][0].source)
            reader.refuse(kind, _TWICE[kind].fill(file=first))
        else:
            if later := [other for other in self.found if KINDS.index(other) > KINDS.index(kind)]:
                order = "the order map, players, cards"
                reader.forgive(kind, f"the {kind} after the {later[0]}", order)
            self.found[kind] = reader, value

    def _assign_unrecognised(self) -> None:
        """Takes values that could be anything, such as [], for the parts that are left."""
        for kinds in (self.missing, [kind for kind in KINDS if kind not in self.found]):
            if len(kinds) == len(self._unrecognised):
                self.found.update(zip(kinds, self._unrecognised, strict=True))
                return
        for reader, value in self._unrecognised:
            reader.refuse("", unexpected(value, one_of(_DESCRIPTIONS.values())))


def kinds_in(source: Source) -> tuple[Kind, ...]:
    """The parts that a file holds, valid or not. A file that is not JSON holds none."""
    return Parts([source], KINDS).recognised


def missing_part(kind: Kind) -> Problem:
    hint = phrase("Only a shuffled tournament can do without") if kind == "cards" else ""
    missing = phrase("missing; expected %(what)s", what=_DESCRIPTIONS[kind])
    return Problem("", kind, with_hint(missing, hint))


def _kind_of(value: object) -> Kind | None:
    """Which part the value is meant to be, even if it has errors."""
    if isinstance(value, dict):
        spellings = (each for key in MAP_KEYS for each in (key, key.title(), key.upper()))
        return "map" if any(key in value for key in spellings) else None
    if not isinstance(value, list) or not value:
        return None
    sample = value[:_SAMPLE]
    if 2 * sum(isinstance(item, list | dict) for item in sample) >= len(sample):
        return "players"
    if any(isinstance(item, str) and folded(item) in COLOURS for item in sample):
        return "cards"
    return None


def _unwrapped(value: object) -> list[object]:
    """The parts inside a list of parts, or inside an object like {"map": …}."""
    if isinstance(value, dict) and _kind_of(value) is None:
        pairs = value.pairs if isinstance(value, ObjectWithRepeats) else value.items()
        return [member for key, member in pairs if key in KINDS]
    if not isinstance(value, list) or len(value) > _SAMPLE:
        return []
    kinds = {_kind_of(item) for item in value}
    # A short list with a colour in it is a player called Red, and not a deck.
    has_deck = any(_kind_of(item) == "cards" and len(item) > 3 for item in value)
    return value if "map" in kinds or (has_deck and "players" in kinds) else []
