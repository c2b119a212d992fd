"""Room codes, such as KM4 TX7, and students' keys: easy to read, to say and to type."""

import secrets
import unicodedata

# No vowels and never three letters in a row, so no words. No letter that looks like a digit.
_LETTERS, _DIGITS = "CDHJKMPQRTVWX", "23456789"
_PLACES = (_LETTERS, _LETTERS, _DIGITS) * 2
CODE_LENGTH = len(_PLACES)
KEY_LENGTH = 10


def new_code() -> str:
    return "".join(secrets.choice(place) for place in _PLACES)


def new_key() -> str:
    """43 random bits. It begins with a letter, so that no spreadsheet takes it for a number."""
    rest = (secrets.choice(_LETTERS + _DIGITS) for _ in range(KEY_LENGTH - 1))
    return secrets.choice(_LETTERS) + "".join(rest)


def read_code(typed: str) -> str:
    """Forgives letter case, spaces and dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
