"""Finding a tournament's map, players and cards among the values of any number of sources."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.trains.english import listing
from games.trains.input.problems import Problem, Report
from games.trains.input.quoting import printable, quote
from games.trains.input.reader import Reader, Standard
from games.trains.input.recognition import KINDS, Kind, kind_of, kinds_in_broken_file, unwrapped
from games.trains.input.sources import Source, load

_DESCRIPTIONS: dict[Kind, str] = {
    "map": 'a map (an object with "width", "height", "cities" and "connections")',
    "players": 'players (a list like [["Ann", "Hold-10"], ["Bob", "Buy-Now"]])',
    "cards": 'cards (a list like ["red", "blue", "green"])',
}


class Found(NamedTuple):
    """A value yet to be checked, with the reader of the source that it is from."""

    reader: Reader
    value: object


class Parts:
    """Sorts values into the three parts. Add all the sources, then call `settle`."""

    def __init__(self, *, strict: bool, shuffled: bool) -> None:
        self.report = Report()
        self.found: dict[Kind, Found] = {}
        self.broken: dict[Kind, str] = {}  # the unreadable source that seems to hold each part
        self._standard = Standard.for_files(strict=strict)
        self._needed = [kind for kind in KINDS if not (shuffled and kind == "cards")]
        self._unrecognised: list[Found] = []
        self._all_readable = True

    @property
    def missing(self) -> tuple[Kind, ...]:
        present = self.found.keys() | self.broken.keys()
        return tuple(kind for kind in self._needed if kind not in present)

    def add_sources(self, sources: Iterable[Source]) -> None:
        seen: set[bytes] = set()
        for source in sources:
            if source.data not in seen:  # One file with all three values may be put in every slot.
                seen.add(source.data)
                self._add_source(source)

    def add_values(
        self, source: str, values: Sequence[object], superseded: Sequence[str] = ()
    ) -> None:
        reader = Reader(self.report, source, self._standard)
        for value in values:
            wrapped = unwrapped(value)
            if wrapped:
                reader.forgive("", "the values wrapped in brackets", "them one after the other")
            for part in wrapped or [value]:
                if kind_of(part) not in superseded:
                    self._add(Found(reader, part))

    def settle(self) -> None:
        """Takes values that say nothing of themselves, such as [], for the parts that are left."""
        left = [kind for kind in KINDS if kind not in self.found and kind not in self.broken]
        for kinds in (self.missing, left):
            if len(kinds) == len(self._unrecognised):
                self.found.update(zip(kinds, self._unrecognised, strict=True))
                return
        expected = listing([*_DESCRIPTIONS.values()], "or")
        for reader, value in self._unrecognised:
            reader.refuse("", f"found {quote(value)}; expected {expected}")

    def refuse_missing(self) -> None:
        if not self._all_readable:  # An unreadable file may hold anything.
            return
        for kind in self.missing:
            message = f"missing; expected {_DESCRIPTIONS[kind]}"
            if kind == "cards":
                message += ". Only a shuffled tournament can do without"
            self.report.add_problem(Problem("", kind, message))

    def _add_source(self, source: Source) -> None:
        name, data, superseded = source
        values = load(Reader(self.report, name, self._standard), data)
        if values is None:
            self._all_readable = False
            self.broken.update(dict.fromkeys(kinds_in_broken_file(data), name))
        else:
            self.add_values(name, values, superseded)

    def _add(self, found: Found) -> None:
        kind = kind_of(found.value)
        if kind is None:
            self._unrecognised.append(found)
        elif kind in self.found:
            first = printable(self.found[kind].reader.source)
            found.reader.refuse(kind, f"found the {kind} twice, first in {first}; expected once")
        else:
            if later := [other for other in self.found if KINDS.index(other) > KINDS.index(kind)]:
                order = "the order map, players, cards"
                found.reader.forgive(kind, f"the {kind} after the {later[0]}", order)
            self.found[kind] = found
