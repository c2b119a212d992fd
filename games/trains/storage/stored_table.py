"""A finished table as plain JSON values, and as compact bytes for a database row.

An event is a list of its tag and then its fields in order, such as `["drew", "Ann", ["red",
"blue"]]`. So a change to the fields of an event is a change of format, and needs a new VERSION.

An ejection has two forms. A row holds its Fault. A record has two texts in that place, what was
sent and the rule, for programs that read them; its Faults are under the line's key "faults".
The rows and records of the first two releases have only the texts.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from itertools import count, repeat
from typing import Any

from msgspec import ValidationError, convert

from games.common.phrases import phrase
from games.trains import events
from games.trains.events import Call, Ejected, Event, Fault, FaultKind
from games.trains.input import Unreadable, quote
from games.trains.manager import Table
from games.trains.storage.old_faults import from_words
from games.trains.wording import rule_broken, what_was_sent

VERSION = 1

_TAGS: dict[type[Event], str] = {
    events.Began: "began",
    events.SetUp: "set up",
    events.Drew: "drew",
    events.Passed: "passed",
    events.Acquired: "acquired",
    events.LastRound: "last round",
    events.Ejected: "ejected",
    events.Resigned: "resigned",
    events.Ended: "ended",
    events.Scored: "scored",
    events.Ranked: "ranked",
}
_EVENT_TYPES: dict[str, Any] = {tag: event_type for event_type, tag in _TAGS.items()}
_MOVES = {"set up", "drew", "passed", "acquired"}

InWords = tuple[str, Call, int, FaultKind, str, str]  # an ejection, as a record has it


class Damaged(Unreadable):
    """The data is not what we wrote, or is in a format that this version does not know."""


def to_bytes(table: Table) -> bytes:
    return zlib.compress(_dump(table, in_words=False))


def from_bytes(data: bytes, *, moves: bool = True) -> Table:
    """Read what `to_bytes` wrote. Not for uploads: the unpacked size has no limit.

    Without `moves` it is several times as quick, and still has the scores and the ejections.
    """
    try:
        value = json.loads(zlib.decompress(data))
    except (zlib.error, ValueError) as error:
        raise Damaged(phrase("the stored table cannot be unpacked")) from error
    if not moves:
        value["events"] = [event for event in value["events"] if event[0] not in _MOVES]
    return from_json(value)


def to_line(table: Table | bytes) -> bytes:
    """A record's line, without its end, from a table or from what `to_bytes` made of one."""
    if isinstance(table, Table):
        return _dump(table, in_words=True)
    line = zlib.decompress(table)
    return to_line(from_bytes(table)) if b'["ejected",' in line else line


def to_words(ejected: Ejected) -> InWords:
    return *ejected[:4], what_was_sent(ejected.fault), rule_broken(ejected.fault)


def read_ejection(fields: Sequence[Any], fault: Fault | None = None) -> Ejected:
    """From either form. `fault` is what a record has beside the texts. Raises ValidationError."""
    if len(fields) == len(Ejected._fields):
        return convert(fields, Ejected)
    player, call, turn, kind, sent, rule = convert(fields, InWords)
    return Ejected(player, call, turn, kind, fault or from_words(sent, rule))


def faults_in(line: dict[str, Any]) -> Iterator[Fault]:
    """Those of a record's line, in the order of its ejections. Raises Damaged."""
    return iter(read_field(line, "faults", list[Fault]) if "faults" in line else ())


def from_json(value: Any) -> Table:
    """Check the shape of every field, though not that the events make a legal game."""
    if not isinstance(value, dict) or value.get("version") != VERSION:
        raise Damaged(phrase("expected a table in format version %(version)s", version=VERSION))
    faults = repeat(faults_in(value))
    return Table(
        round=read_field(value, "round", int),
        number=read_field(value, "number", int),
        tables_in_round=read_field(value, "tables_in_round", int),
        seats=read_field(value, "seats", tuple[str, ...]),
        events=tuple(map(_read_event, count(), read_field(value, "events", list), faults)),
    )


def read_field(value: dict[str, Any], key: str, annotation: Any) -> Any:
    """A member of a JSON object, as a value of this type. Raises Damaged."""
    if key not in value:
        raise Damaged(phrase("the key %(key)s is missing", key=quote(key)))
    try:
        return convert(value[key], annotation)
    except (ValidationError, UnicodeError) as error:
        message = phrase("found %(found)s, which does not belong there", found=quote(value[key]))
        raise Damaged(message, key) from error


def _read_event(index: int, tagged: Any, faults: Iterator[Fault]) -> Event:
    try:
        if tagged[0] == "ejected":
            return read_ejection(tagged[1:], next(faults, None))
        return convert(tagged[1:], _EVENT_TYPES[tagged[0]])  # type: ignore[no-any-return]
    except (LookupError, TypeError, ValidationError) as error:
        message = phrase("found %(found)s; expected an event", found=quote(tagged))
        raise Damaged(message, f"events[{index}]") from error


def _dump(table: Table, *, in_words: bool) -> bytes:
    tagged = [
        (_TAGS[type(event)], *(to_words(event) if in_words and type(event) is Ejected else event))
        for event in table.events
    ]
    value = {"version": VERSION, **table._asdict(), "events": tagged}
    if in_words and (ejections := table.ejections):
        value["faults"] = [ejected.fault for ejected in ejections]
    return json.dumps(value, separators=(",", ":"), check_circular=False).encode()
