"""Reads a file: bytes to text, and text to JSON values."""

from functools import lru_cache
from typing import NamedTuple

from games.common import text
from games.common.phrases import phrase
from games.trains.input import limits
from games.trains.input.diagnosis import NOT_TEXT
from games.trains.input.parsing import parse
from games.trains.input.problems import Problem, Unreadable
from games.trains.input.reader import Reader, Standard

_GUESSED = phrase(
    "this is not Unicode, so it was read as Windows-1252. "
    "If letters look wrong, save the file as UTF-8"
)


class Source(NamedTuple):
    """A file, a paste or standard input. The name is only for messages."""

    name: str
    data: bytes
    superseded: tuple[str, ...] = ()  # Parts to skip, because a newer source has them.


def decode(data: bytes) -> tuple[str, str]:
    """The text and encoding of a file that is within the limit. Raises Unreadable."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise Unreadable(
            phrase(
                "the file is too big; the limit is %(limit)s MB a file", limit=limits.MAX_FILE_MB
            )
        )
    try:
        return text.decode(data)
    except text.NotText:
        raise Unreadable(NOT_TEXT) from None


def load(reader: Reader, data: bytes) -> list[object] | None:
    """The values in a file, which the caller must not change, or None if the file is refused."""
    if reader.standard is Standard.STRICT and len(data) > limits.COURSE_FILE_KB * 1024:
        limit = f"{limits.COURSE_FILE_KB} KB"
        reader.refuse("", f"found {len(data):,} bytes; a course test's limit is {limit}")
    encoding, values = _parsed(data, reader.standard is Standard.FORGIVING)
    if encoding != "UTF-8":
        reader.forgive("", f"text in {encoding}", "plain UTF-8")
    if isinstance(values, Problem):
        reader.refuse(values.place, values.message)
        return None
    if encoding == "Windows-1252":
        reader.report.add_notice(reader.source, lambda: Problem(reader.source, "", _GUESSED))
    return values


# An upload is asked first which parts it holds, and then for the parts themselves.
@lru_cache(maxsize=4)
def _parsed(data: bytes, forgiving: bool) -> tuple[str, list[object] | Problem]:
    encoding = "UTF-8"
    try:
        decoded, encoding = decode(data)
        return encoding, parse(decoded, forgiving=forgiving)
    except Unreadable as error:
        return encoding, Problem("", error.place, error.message)
