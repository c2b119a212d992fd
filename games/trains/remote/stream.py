"""JSON values in a stream of bytes, wherever its packets and lines happen to end."""

import json
import re

from games.trains.input.limits import MAX_NESTING
from games.trains.input.parsing import DECODER

_SPACE = re.compile(rb"[ \t\r\n]*+")
_IN_STRING = re.compile(rb'(?:[^"\\\x00-\x1f]++|\\.)*+', re.DOTALL)
# Punctuation, whatever numbers, true, false and null are spelled with, and whole strings.
_BETWEEN_BRACKETS = re.compile(
    rb'(?:[ \t\r\n,:0-9.+\-Eaeflnrstu]++|"%s")*+' % _IN_STRING.pattern, re.DOTALL
)


class BrokenStream(Exception):
    """What has arrived cannot become an acceptable value. The message says what was expected."""


class Stream:
    """Finds where a value ends in linear time, however small the pieces, and then parses it.

    Every message is a string, a list or an object. Nothing else is waited for, since nothing
    would tell that a bare number is complete.
    """

    def __init__(self) -> None:
        self._bytes = bytearray()
        self._scanned = 0
        self._depth = 0
        self._in_string = False

    def add(self, data: bytes) -> None:
        self._bytes += data

    def unfinished(self) -> str:
        """The start of what has arrived since the last value."""
        return self._bytes.lstrip()[:1000].decode(errors="backslashreplace").rstrip()

    def take(self, limit: int) -> object | None:
        """The next value, or None until all of it is here. Raises BrokenStream.

        White space before the value counts towards the limit on its bytes.
        """
        is_whole = self._scan()
        if self._scanned > limit:
            raise BrokenStream(f"at most {limit:,} bytes")
        if not is_whole:
            return None
        value = _parse(self._bytes[: self._scanned])
        self._skip(_SPACE)
        del self._bytes[: self._scanned]
        self._scanned = 0
        return value

    def _scan(self) -> bool:
        """Moves on to the end of the value, and says whether that has arrived."""
        while True:
            outside = _BETWEEN_BRACKETS if self._depth else _SPACE
            self._skip(_IN_STRING if self._in_string else outside)
            mark = bytes(self._bytes[self._scanned : self._scanned + 1])
            if not mark or (mark == b"\\" and self._in_string):  # the first half of an escape
                return False
            self._scanned += 1
            self._pass(mark)
            if not self._depth and not self._in_string:
                return True

    def _pass(self, mark: bytes) -> None:
        if mark == b'"':
            self._in_string = not self._in_string
        elif self._in_string:
            raise BrokenStream("JSON, which has no line break or control character in a string")
        elif mark in b"[{":
            self._depth += 1
            if self._depth > MAX_NESTING:
                raise BrokenStream(f"at most {MAX_NESTING} levels of nesting")
        elif not self._depth:
            raise BrokenStream("a JSON string, list or object")
        elif mark in b"]}":
            self._depth -= 1
        else:
            raise BrokenStream("JSON")

    def _skip(self, pattern: re.Pattern[bytes]) -> None:
        if match := pattern.match(self._bytes, self._scanned):
            self._scanned = match.end()


def _parse(data: bytearray) -> object:
    try:
        return DECODER.decode(data.decode())
    except UnicodeDecodeError as error:
        raise BrokenStream("UTF-8") from error
    except json.JSONDecodeError as error:
        raise BrokenStream(f"JSON, which breaks at character {error.pos + 1:,}") from error
    except ValueError as error:
        raise BrokenStream("shorter numbers") from error
