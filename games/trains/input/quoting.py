"""JSON values, made safe and short enough to appear in a message."""

from games.common.phrases import phrase
from games.common.text import printable

_MAX_ITEMS = 4


def quote(value: object, levels: int = 2) -> str:
    """A JSON value about as its author wrote it, with anything long or deep left out."""
    match value:
        case str():
            return f'"{printable(value)}"'
        case list():
            shown = value[: _MAX_ITEMS if levels else 0]
            return f"[{_abridged([quote(item, levels - 1) for item in shown], len(value))}]"
        case dict():
            keys = zip(range(2 if levels else 0), value, strict=False)
            return "{" + _abridged([f"{quote(key)}: …" for _, key in keys], len(value)) + "}"
        case bool() | None:
            return {True: "true", False: "false", None: "null"}[value]
        case int() | float() if abs(value) >= 10**20:
            return phrase("a huge number")
        case _:
            return printable(str(value))


def _abridged(shown: list[str], total: int) -> str:
    return ", ".join(shown if len(shown) == total else [*shown, "…"])
