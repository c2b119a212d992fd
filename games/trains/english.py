"""Lists and counts, as a sentence needs them."""

from collections.abc import Sequence


def listing(words: Sequence[str], conjunction: str = "and") -> str:
    """Such as "red, green or blue"."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(number: int, noun: str) -> str:
    """Such as "1 card" or "10,000 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
