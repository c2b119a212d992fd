"""The record of a tournament: its inputs, every table's events and the outcome, in one file.

The file is gzipped JSON, one object a line: the header, each table as `stored_table` writes it,
each ejection that happened at no table, and the outcome. Neither writing nor reading ever holds
more than one table.
"""

import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import SEEK_END, BytesIO
from typing import IO, Any

from games.common.phrases import joined, phrase
from games.common.text import safe_text
from games.trains.input import BadInput, Problem, quote
from games.trains.input.problems import unexpected
from games.trains.input.writing import map_to_json
from games.trains.manager import Outcome, Stop, Table
from games.trains.rules import destinations_needed
from games.trains.storage import stored_table
from games.trains.storage.record_checks import Bracket
from games.trains.storage.record_header import MAX_TEXT_LENGTH, Header, read_header
from games.trains.storage.stored_table import Damaged, InWords, read_ejection, read_field, to_words

FORMAT = "trains record"
VERSION = 1
SUFFIX = ".jsonl.gz"

MAX_PACKED_MB = 64
MAX_UNPACKED_MB = 512
MAX_LINE_MB = 16

_NOBODY_PROPOSED = ("not enough destinations", destinations_needed(players=0))

_MB = 1024 * 1024
_GZIP_START = b"\x1f\x8b"
_AS_GZIP = 16 + zlib.MAX_WBITS  # zlib's own gzip header has no date, so the bytes are reproducible
_OPENING = re.compile(rb'(\xef\xbb\xbf)?\{ *"format" *: *"%s"' % FORMAT.encode())
_PEEK = 1024


def pack_record(
    header: Header, tables: Iterable[Table | bytes], outcome: Callable[[], Outcome]
) -> Iterator[bytes]:
    """The file, piece by piece. `outcome` is called after the last table has been taken.

    A table may be given as `stored_table.to_bytes` made it, which saves reading it.
    """
    packer = zlib.compressobj(wbits=_AS_GZIP)
    for line in _lines(header, tables, outcome):
        if piece := packer.compress(line + b"\n"):
            yield piece
    yield packer.flush()


def is_record(start: bytes) -> bool:
    """Whether a file that starts with these bytes, 1,024 or more, means to be a record."""
    try:
        if start.startswith(_GZIP_START):
            start = zlib.decompressobj(_AS_GZIP).decompress(start[:_PEEK], 100)
    except zlib.error:
        return False
    return bool(_OPENING.match(start))


def unpacks_within(data: bytes, size: int) -> bool:
    """Whether a record is known to be no longer than this, once unpacked."""
    if not data.startswith(_GZIP_START):
        return len(data) <= size
    try:
        return len(gzip.GzipFile(fileobj=BytesIO(data)).read(size + 1)) <= size
    except (EOFError, gzip.BadGzipFile, zlib.error):
        return True  # Reading it ends at the damage.


class Record:
    """Reads a record, packed or not, from a file that can seek. The name is only for messages.

    Opening it and going through `tables` both raise BadInput. What has been handed out by then
    is sound in itself, but the record is known to be whole only at the end.
    """

    header: Header
    outcome: Outcome  # known once `tables` has finished

    def __init__(self, name: str, file: IO[bytes]) -> None:
        self._name = name
        self._line = 0
        self._bytes_left = MAX_UNPACKED_MB * _MB
        with self._refusing():
            self._file = _unpacked(file)
            first = self._parse_line()
            _check_version(read_field(first, "version", int))
            self.header, self._safe_names = read_header(name, first)

    def tables(self) -> Iterator[Table]:
        bracket = Bracket(self.header)
        with self._refusing():
            while "events" in (value := self._made_safe(self._parse_line())):
                table = stored_table.from_json(value)
                bracket.add_table(table)
                yield table
            while "ejected" in value:
                fault = next(stored_table.faults_in(value), None)
                bracket.add_ejection(read_ejection(read_field(value, "ejected", InWords), fault))
                value = self._made_safe(self._parse_line())
            self.outcome = bracket.close(_read_outcome(value))
            # This also makes gzip compare its checksum.
            if len(rest := self._file.read(_PEEK)) == _PEEK or rest.strip():
                raise Damaged(phrase("found more after the outcome; expected the end of the file"))

    def _made_safe(self, value: Any) -> Any:
        """A remote player may send any characters, and must not make a record unreadable."""
        if isinstance(value, str):
            return self._safe_names.get(value) or safe_text(value[:MAX_TEXT_LENGTH])
        if isinstance(value, list):
            return [self._made_safe(item) for item in value]
        if isinstance(value, dict):
            return {key: self._made_safe(member) for key, member in value.items()}
        return value

    def _parse_line(self) -> dict[str, Any]:
        self._line += 1
        line = self._file.readline(MAX_LINE_MB * _MB + 1)
        self._bytes_left -= len(line)
        if not line:
            raise EOFError
        if len(line) > MAX_LINE_MB * _MB:
            raise Damaged(
                phrase("the line is too long; the limit is %(limit)s MB a line", limit=MAX_LINE_MB)
            )
        if self._bytes_left < 0:
            raise Damaged(
                phrase(
                    "the record is too big; the limit is %(limit)s MB unpacked",
                    limit=MAX_UNPACKED_MB,
                )
            )
        return _parse(line)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Damaged as fault:
            raise self._refusal(fault.message, str(fault.place)) from fault
        except RecursionError as error:
            raise self._refusal(phrase("lists and objects are nested too deeply")) from error
        except EOFError as error:
            raise self._refusal(
                phrase("the record is cut off. Download or copy it again")
            ) from error
        except (gzip.BadGzipFile, zlib.error) as error:
            raise self._refusal(phrase("the file is damaged. Download or copy it again")) from error

    def _refusal(self, message: str, place: str = "") -> BadInput:
        line = phrase("line %(line)s", line=str(self._line)) if self._line else ""
        return BadInput([Problem(self._name, joined(", ", filter(None, (line, place))), message)])


def _lines(
    header: Header, tables: Iterable[Table | bytes], outcome: Callable[[], Outcome]
) -> Iterator[bytes]:
    fields = header._asdict() | {"map": map_to_json(header.map)}
    yield _dump({"format": FORMAT, "version": VERSION, **fields})
    yield from map(stored_table.to_line, tables)
    ending = outcome()._asdict()
    if ending["stop"] == "no map proposed":  # The format has one word for both lacks of a map.
        ending["stop"] = "not enough destinations"
    ejections = {ejected.player: ejected for ejected in ending.pop("ejections")}
    for name, _ in header.players:
        if (ejected := ejections.get(name)) and ejected.call in ("start", "end"):
            yield _dump({"ejected": to_words(ejected), "faults": [ejected.fault]})
    yield _dump(ending | {"winners": sorted(ending["winners"])})


def _dump(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")  # which for a lone surrogate is JSON's escape


def _unpacked(file: IO[bytes]) -> IO[bytes] | gzip.GzipFile:
    size = file.seek(0, SEEK_END)
    file.seek(0)
    start = file.read(_PEEK)
    file.seek(0)
    if not is_record(start):
        raise Damaged(phrase("this is not a tournament record, or its start is damaged"))
    if not start.startswith(_GZIP_START):
        return file
    if size > MAX_PACKED_MB * _MB:
        raise Damaged(
            phrase("the record is too big; the limit is %(limit)s MB packed", limit=MAX_PACKED_MB)
        )
    return gzip.GzipFile(fileobj=file, mode="rb")


def _parse(line: bytes) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except ValueError as error:
        if not line.endswith(b"\n"):
            raise EOFError from error
        place = ""
        if isinstance(error, json.JSONDecodeError):
            place = phrase("column %(column)s", column=str(error.colno))
        message = phrase("found broken JSON; expected one object on each line")
        raise Damaged(message, place) from error
    if not isinstance(value, dict):
        raise Damaged(
            phrase("found %(found)s; expected one object on each line", found=quote(value))
        )
    return value


def _check_version(version: int) -> None:
    if version > VERSION:
        raise Damaged(
            phrase(
                "this record is from a newer Gamesite: it has format version %(version)s, and "
                "this one reads up to %(newest)s. Upgrade Gamesite to open it",
                version=quote(version),
                newest=VERSION,
            )
        )
    if version != VERSION:
        raise Damaged(unexpected(version, str(VERSION)), "version")


def _read_outcome(value: dict[str, Any]) -> Outcome:
    outcome = Outcome(
        winners=read_field(value, "winners", tuple[str, ...]),
        ejections=(),  # They have been told already, each in its place.
        stop=read_field(value, "stop", Stop),
        rounds=read_field(value, "rounds", int),
        destinations=read_field(value, "destinations", int),
        destinations_needed=read_field(value, "destinations_needed", int),
    )
    if (outcome.stop, outcome.destinations_needed) == _NOBODY_PROPOSED:
        return outcome._replace(stop="no map proposed")
    return outcome
