"""Makes a record's text safe for a database, a page and a terminal.

A remote player may put any characters in its name and its answers. The record keeps them as they
came, and they are replaced on reading, so that no player can make a record unreadable.
"""

from collections.abc import Mapping, Sequence
from typing import Any

LONGEST_TEXT = 1000

_STAND_INS = {
    **{code: 0x2400 + code for code in range(0x20)},  # ␀, ␊ and the like
    **dict.fromkeys([*range(0x7F, 0xA0), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF], 0xFFFD),
}


def safe_text(text: str) -> str:
    return text if text.isprintable() else text.translate(_STAND_INS)


def safe_names(names: Sequence[str]) -> dict[str, str]:
    """A new name for each that is not safe. Names that differed still do."""
    taken = set(names)
    numbers: dict[str, int] = {}
    renamed: dict[str, str] = {}
    for name in names:
        new = stem = safe_text(name)
        if new != name:
            while new in taken:
                numbers[stem] = numbers.get(stem, 1) + 1
                new = f"{stem} {numbers[stem]}"
            taken.add(new)
            renamed[name] = new
    return renamed


def made_safe(value: Any, names: Mapping[str, str]) -> Any:
    """A JSON value with all its strings safe, and these names replaced."""
    if isinstance(value, str):
        return names.get(value) or safe_text(value[:LONGEST_TEXT])
    if isinstance(value, list):
        return [made_safe(item, names) for item in value]
    if isinstance(value, dict):
        return {key: made_safe(member, names) for key, member in value.items()}
    return value
