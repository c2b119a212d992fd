"""Room codes, such as KM4 TX7, and students' keys: easy to read, to say and to type."""

import operator
import secrets
import unicodedata

# No vowels and never three letters in a row, so no words. No letter that looks like a digit.
_LETTERS, _DIGITS = "CDHJKMPQRTVWX", "23456789"
_PLACES = (_LETTERS, _LETTERS, _DIGITS) * 2
CODE_LENGTH = len(_PLACES)
_KEY_PLACES = (_LETTERS, _LETTERS, _DIGITS, *[_LETTERS + _DIGITS] * 7)
KEY_LENGTH = len(_KEY_PLACES)


def new_code() -> str:
    return "".join(secrets.choice(place) for place in _PLACES)


def new_key() -> str:
    """41 random bits. It begins as a code does, so it passes for no name and no number."""
    return "".join(secrets.choice(place) for place in _KEY_PLACES)


def is_key(code: str) -> bool:
    """Whether it has the form of one."""
    return len(code) == KEY_LENGTH and all(map(operator.contains, _KEY_PLACES, code))


def read_code(typed: str) -> str:
    """Forgives letter case, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
