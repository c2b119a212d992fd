"""Text to JSON values: any number of them, one after the other."""

import json
import re
from typing import NoReturn

from games.common.phrases import phrase
from games.trains.input.diagnosis import ODD_SPACES, STRING, diagnose
from games.trains.input.limits import MAX_NESTING, MAX_TOP_LEVEL_VALUES, MAX_VALUES
from games.trains.input.problems import Unreadable, line_and_column

_NOT_SPACE = re.compile(r"[^ \t\r\n]")
_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_PUNCTUATION = bytes(set(range(256)) - set(b'"[]{},'))
_TOO_DEEP = phrase(
    "lists and objects are nested too deeply; the limit is %(limit)s levels of nesting",
    limit=MAX_NESTING,
)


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
    """The values in the text; at least one. Raises Unreadable."""
    # The limits are checked on the punctuation, since millions of values take seconds to build.
    punctuation = _punctuation(text)
    if max(punctuation.count(b","), punctuation.count(b"[")) > MAX_VALUES:
        raise Unreadable(
            phrase("found too many values; the limit is %(limit)s values a file", limit=MAX_VALUES)
        )
    values = _scan(_with_plain_spaces(text) if forgiving else text)
    if not values:
        raise Unreadable(phrase("the input is empty; expected JSON"), line_and_column(text, 0))
    brackets = punctuation.replace(b",", b"")
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")  # Peels off the innermost level.
    if brackets:
        raise Unreadable(_TOO_DEEP)
    return values


def _scan(text: str) -> list[object]:
    values: list[object] = []
    end = 0
    while found := _NOT_SPACE.search(text, end):
        if len(values) == MAX_TOP_LEVEL_VALUES:
            raise Unreadable(
                phrase(
                    "found more than %(limit)s separate values, which is the limit. "
                    "A list needs [ ] around it and commas between its items",
                    limit=MAX_TOP_LEVEL_VALUES,
                ),
                line_and_column(text, found.start()),
            )
        try:
            value, end = DECODER.raw_decode(text, found.start())
        except RecursionError:
            raise Unreadable(_TOO_DEEP) from None
        except ValueError as error:
            raise diagnose(text, found.start(), error) from None
        values.append(value)
    return values


def _with_plain_spaces(text: str) -> str:
    """Replaces odd spaces outside strings one for one, so that columns stay true."""
    if not any(space in text for space in ODD_SPACES):
        return text
    pieces = re.split(f"({STRING})", text)
    plain = dict.fromkeys(map(ord, ODD_SPACES), " ")
    pieces[::2] = [piece.translate(plain) for piece in pieces[::2]]
    return "".join(pieces)


def _punctuation(text: str) -> bytes:
    """The commas and brackets outside strings, with every bracket made square."""
    unescaped = text.encode().replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_ALL_SQUARE, _NOT_PUNCTUATION).replace(b'""', b"")
    return b"".join(marks.split(b'"')[::2])  # The odd pieces are inside strings.
