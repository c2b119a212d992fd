"""Text to JSON values: any number of them, one after the other."""

import json
import re
from typing import NoReturn

from games.trains.input.limits import MAX_NESTING, MAX_VALUES_IN_A_FILE
from games.trains.input.problems import Unreadable, line_and_column

STRING = r'"(?:[^"\\]++|\\.)*+"?'

# Pasting from a web page leaves no-break and zero-width spaces; joining files leaves byte-order
# marks, and on Windows a Ctrl-Z.
ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200b\u2028\u2029\u202f\u3000\ufeff\x1a"

_WHITE_SPACE = re.compile(r"[ \t\r\n]*")
_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_TOO_DEEP = f"lists and objects are nested too deeply; the limit is {MAX_NESTING} levels of nesting"


class ObjectWithRepeats(dict[str, object]):
    """An object that gives some key twice, which `json` alone would settle silently."""

    __slots__ = ("pairs",)
    pairs: list[tuple[str, object]]

    def overridden(self) -> dict[str, list[object]]:
        """For each key, the earlier values that its last one replaced."""
        given: dict[str, list[object]] = {}
        for key, value in self.pairs:
            given.setdefault(key, []).append(value)
        return {key: values[:-1] for key, values in given.items() if len(values) > 1}


def _build_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        members = ObjectWithRepeats(members)
        members.pairs = pairs
    return members


def _reject_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


DECODER = json.JSONDecoder(object_pairs_hook=_build_object, parse_constant=_reject_constant)


def parse(text: str, *, forgiving: bool) -> list[object]:
    """The values in the text; at least one."""
    try:
        values = _scan(_with_plain_spaces(text) if forgiving else text)
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    if not values:
        raise Unreadable("the input is empty; expected JSON", line_and_column(text, 0))
    if _is_too_deep(text):
        raise Unreadable(_TOO_DEEP)
    return values


def _scan(text: str) -> list[object]:
    values: list[object] = []
    position = _skip_white_space(text, 0)
    while position < len(text):
        if len(values) == MAX_VALUES_IN_A_FILE:
            raise Unreadable(
                f"found more than {MAX_VALUES_IN_A_FILE} separate values, which is the limit. "
                "A list needs [ ] around it and commas between its items",
                line_and_column(text, position),
            )
        value, end = _scan_value(text, position)
        values.append(value)
        position = _skip_white_space(text, end)
    return values


def _scan_value(text: str, start: int) -> tuple[object, int]:
    try:
        return DECODER.raw_decode(text, start)
    except ValueError as error:
        from games.trains.input.diagnosis import diagnose  # Clean files never pay for it.

        raise diagnose(text, start, error) from None


def _skip_white_space(text: str, position: int) -> int:
    match = _WHITE_SPACE.match(text, position)
    return match.end() if match else position


def _with_plain_spaces(text: str) -> str:
    """Replaces odd spaces outside strings one for one, so that columns stay true."""
    if not any(space in text for space in ODD_SPACES):
        return text
    pieces = re.split(f"({STRING})", text)
    plain = dict.fromkeys(map(ord, ODD_SPACES), " ")
    pieces[::2] = [piece.translate(plain) for piece in pieces[::2]]
    return "".join(pieces)


def _is_too_deep(text: str) -> bool:
    """Works on the brackets of valid JSON, since walking millions of values would take seconds."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(_ALL_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(structure.split(b'"')[::2])  # The odd pieces are inside strings.
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")  # Peels off the innermost level.
    return bool(brackets)
