"""A finished table as plain JSON values, and as compact bytes for a database row.

An event is a list of its tag and then its fields in order, such as `["drew", "Ann", ["red",
"blue"]]`. So a change to the fields of an event is a change of format, and needs a new VERSION.
"""

import json
import zlib
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from games.trains import events
from games.trains.events import Event
from games.trains.manager import Table

VERSION = 1

_TAGS: dict[type[Event], str] = {
    events.Began: "began",
    events.SetUp: "set up",
    events.Drew: "drew",
    events.Passed: "passed",
    events.Acquired: "acquired",
    events.LastRound: "last round",
    events.Ejected: "ejected",
    events.Ended: "ended",
    events.Scored: "scored",
    events.Ranked: "ranked",
}
_EVENT_TYPES: dict[str, Any] = {tag: event_type for event_type, tag in _TAGS.items()}

_Reader = Callable[[Any], Any]


class UnreadableTable(ValueError):
    """The data is damaged, or is in a format that this version does not know."""


def to_bytes(table: Table) -> bytes:
    return zlib.compress(_dump(table).encode())


def from_bytes(data: bytes) -> Table:
    """Read what `to_bytes` wrote. Not for uploads: the unpacked size has no limit."""
    try:
        value = json.loads(zlib.decompress(data))
    except (zlib.error, ValueError) as error:
        raise UnreadableTable("The stored table is damaged.") from error
    return from_json(value)


def to_json(table: Table) -> dict[str, Any]:
    value: dict[str, Any] = json.loads(_dump(table))  # the quickest way to turn tuples into lists
    return value


def from_json(value: Any) -> Table:
    """Check the shape of every field, though not that the events make a legal game."""
    if not isinstance(value, dict) or value.get("version") != VERSION:
        raise UnreadableTable(f"Expected a table in format version {VERSION}.")
    try:
        return Table(
            round=_reader(int)(value["round"]),
            number=_reader(int)(value["number"]),
            tables_in_round=_reader(int)(value["tables_in_round"]),
            seats=_reader(tuple[str, ...])(value["seats"]),
            events=tuple(_reader(_EVENT_TYPES[tag])(fields) for tag, *fields in value["events"]),
        )
    except (KeyError, TypeError, ValueError) as error:
        raise UnreadableTable(f"The table is damaged: {error}") from error


def _dump(table: Table) -> str:
    tagged = [(_TAGS[type(event)], *event) for event in table.events]
    value = {"version": VERSION, **table._asdict(), "events": tagged}
    return json.dumps(value, separators=(",", ":"), check_circular=False)


@cache
def _reader(annotation: Any) -> _Reader:
    """The function that makes a value of this type out of JSON, or raises ValueError."""
    if get_origin(annotation) is Literal:
        choices = get_args(annotation)
        return lambda value: choices[choices.index(value)]
    if get_origin(annotation) is tuple:
        read_item = _reader(get_args(annotation)[0])
        return lambda value: tuple(map(read_item, _exactly(list, value)))
    if issubclass(annotation, tuple):
        readers = [_reader(field) for field in get_type_hints(annotation).values()]
        return lambda value: annotation(
            *(read(field) for read, field in zip(readers, _exactly(list, value), strict=True))
        )
    return lambda value: _exactly(annotation, value)


def _exactly(expected: type, value: Any) -> Any:
    if type(value) is not expected:
        raise ValueError(f"expected {expected.__name__}, found {type(value).__name__}")
    return value
