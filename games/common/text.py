"""Users' text, from a file's bytes to its place in a sentence. It needs no Django."""

import json
import re
from collections.abc import Iterable
from unicodedata import bidirectional, category

# What a database, an SVG picture or a terminal cannot take: control characters and broken ones.
CONTROL_CHARACTER = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


class NotText(Exception):
    """The bytes are neither Unicode nor Windows-1252."""


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding. Raises NotText."""
    from charset_normalizer import from_bytes  # Slow to import, and only files need it.

    # Left to judge how the text looks, the library would take some valid UTF-8 for Windows-1252.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=float("inf"),
        cp_isolation=[json.detect_encoding(data).removesuffix("-sig"), "cp1252"],
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise NotText
    name = match.encoding.upper().replace("_", "-").replace("CP", "Windows-")
    return str(match), f"{name} with a byte-order mark" if match.bom else name


def counted(number: int, noun: str) -> str:
    """Such as "1 card" or "10,000 cards", for commands. A page needs `phrases.plural`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def on_a_clock(seconds: int) -> str:
    """Such as "1:05"."""
    return f"{seconds // 60}:{seconds % 60:02}"


def isolated(text: str) -> str:
    """A user's text, such as a name, made unable to change the direction of the text around it."""
    if text.isascii():
        return text
    if not text.isprintable():
        text = "".join(f"\\u{ord(char):04x}" if _sets_direction(char) else char for char in text)
    if _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def safe_text(text: str) -> str:
    """The text with a visible sign, such as ␊ or �, for each control character."""
    return text if text.isprintable() else re.sub(CONTROL_CHARACTER, _visible_sign, text)


def _visible_sign(match: re.Match[str]) -> str:
    return chr(0x2400 + ord(match[0])) if match[0] < " " else "\N{REPLACEMENT CHARACTER}"


def _sets_direction(char: str) -> bool:
    """True of line separators too, which would end an isolate early. False of joiners."""
    return category(char) in ("Cf", "Zl", "Zp") and bidirectional(char) != "BN"


def printable(text: str, longest: int = 50) -> str:
    """The start of the text, with control and invisible characters spelled out."""
    if len(text) > longest:
        text = text[: longest - 1] + "…"
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else _escaped(char) for char in text)


def _escaped(char: str) -> str:
    return {"\n": r"\n", "\r": r"\r", "\t": r"\t"}.get(char, f"\\u{ord(char):04x}")


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that the word is most likely a slip for, if any is close."""
    from difflib import get_close_matches  # Slow to import, and clean files never need it.

    by_lower_case = {choice[:100].casefold(): choice for choice in choices}
    matches = get_close_matches(word[:100].casefold(), by_lower_case, n=1, cutoff=0.5)
    return by_lower_case[matches[0]] if matches else None
