"""Lists, counts and names, as a sentence needs them."""

from collections.abc import Sequence
from unicodedata import bidirectional

# Unicode's direction controls, and the two separators that would end an isolate early.
_CONTROLS = (0x061C, 0x200E, 0x200F, *range(0x2028, 0x202F), *range(0x2066, 0x206A))
_SPELLED_OUT = {code: f"\\u{code:04x}" for code in _CONTROLS}
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def listing(words: Sequence[str], conjunction: str = "and") -> str:
    """Such as "red, green or blue"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(number: int, noun: str) -> str:
    """Such as "1 card" or "10,000 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def isolated(text: str) -> str:
    """A user's text, such as a name, made unable to change the direction of the text around it."""
    if text.isascii():
        return text
    text = text.translate(_SPELLED_OUT)
    if _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
