"""A file, from its bytes to the JSON values in it."""

from typing import NamedTuple

from games.trains.input import limits
from games.trains.input.decoding import PLAIN_UTF_8, decode
from games.trains.input.parsing import parse
from games.trains.input.problems import Unreadable
from games.trains.input.reader import Reader, Standard


class Source(NamedTuple):
    """A file, a paste or standard input. The name is only for messages."""

    name: str
    data: bytes
    superseded: tuple[str, ...] = ()  # Parts to pass over, because a newer source has them.


def load(reader: Reader, data: bytes) -> list[object] | None:
    """The values in a file, or None once the reader has been told why there are none."""
    try:
        return _load(reader, data)
    except Unreadable as error:
        reader.refuse(error.place, error.message)
        return None


def _load(reader: Reader, data: bytes) -> list[object]:
    if len(data) > limits.MAX_FILE_BYTES:
        raise Unreadable(f"the file is too big; the limit is {limits.MAX_FILE_MB} MB a file")
    if reader.standard is Standard.STRICT and len(data) > limits.COURSE_FILE_KB * 1024:
        limit = f"{limits.COURSE_FILE_KB} KB"
        reader.refuse("", f"found {len(data):,} bytes; a course test's limit is {limit}")
    text, encoding = decode(data)
    if encoding != PLAIN_UTF_8:
        reader.forgive("", f"text in {encoding}", "plain UTF-8")
    return parse(text, forgiving=reader.standard is Standard.FORGIVING)
