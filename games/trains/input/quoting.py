"""Users' text and values, made safe and short enough to appear in a message."""

from collections.abc import Iterable

from games.trains.input.limits import MAX_NAME_LENGTH

_LONGEST_LIST = 4


def printable(text: str, longest: int = MAX_NAME_LENGTH) -> str:
    """The start of the text, with control and invisible characters spelled out."""
    if len(text) > longest:
        text = text[: longest - 1] + "…"
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else _escaped(char) for char in text)


def _escaped(char: str) -> str:
    return {"\n": r"\n", "\r": r"\r", "\t": r"\t"}.get(char, f"\\u{ord(char):04x}")


def quote(value: object, levels: int = 2) -> str:
    """A JSON value about as its author wrote it, with anything long or deep left out."""
    match value:
        case str():
            return f'"{printable(value)}"'
        case list():
            shown = value[: _LONGEST_LIST if levels else 0]
            return f"[{_abridged([quote(item, levels - 1) for item in shown], len(value))}]"
        case dict():
            keys = zip(range(2 if levels else 0), value, strict=False)
            return "{" + _abridged([f"{quote(key)}: …" for _, key in keys], len(value)) + "}"
        case bool() | None:
            return {True: "true", False: "false", None: "null"}[value]
        case int() | float() if abs(value) >= 10**20:
            return "a huge number"
        case _:
            return printable(str(value))


def _abridged(shown: list[str], total: int) -> str:
    return ", ".join(shown if len(shown) == total else [*shown, "…"])


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that the word is most likely a slip for, if any is close."""
    from difflib import get_close_matches  # Slow to import, and clean files never need it.

    by_lower_case = {choice[:100].casefold(): choice for choice in choices}
    matches = get_close_matches(word[:100].casefold(), by_lower_case, n=1, cutoff=0.5)
    return by_lower_case[matches[0]] if matches else None
