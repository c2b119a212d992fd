"""How one JSON value differs from another."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeGuard

from games.common.text import printable
from games.trains.input import quote


def differences(expected: object, found: object, place: str = "output") -> Iterator[str]:
    """Nothing if the values are the same. The order of keys and 4.0 for 4 make no difference."""
    if _is_names(expected) and _is_names(found):
        if expected != found:
            yield f"{place}: {_between_names(expected, found)}"
    elif isinstance(expected, list) and isinstance(found, list):
        if len(expected) != len(found):
            yield f"{place}: expected a list of {len(expected):,}, found one of {len(found):,}"
        for index, items in enumerate(zip(expected, found, strict=False)):
            yield from differences(*items, f"{place}[{index}]")
    elif isinstance(expected, dict) and isinstance(found, dict) and expected.keys() == found.keys():
        for key in expected:
            yield from differences(expected[key], found[key], f"{place}.{printable(key)}")
    # Python takes true for 1, and JSON does not.
    elif expected != found or isinstance(expected, bool) != isinstance(found, bool):
        yield f"{place}: expected {quote(expected)}, found {quote(found)}"


def _is_names(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _between_names(expected: list[str], found: list[str]) -> str:
    lacking = list((Counter(expected) - Counter(found)).elements())
    extra = list((Counter(found) - Counter(expected)).elements())
    if not lacking and not extra:
        return f"the right names in the wrong order; expected {quote(expected)}"
    parts = {"lacks": lacking, "should not have": extra}
    return " and ".join(f"{verb} {quote(names)[1:-1]}" for verb, names in parts.items() if names)
