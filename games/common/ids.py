import hashlib
import secrets

from django.urls.converters import StringConverter

ID_LENGTH = 20
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """100 random bits, with no punctuation for a chat app to cut off a link."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(ID_LENGTH))


def id_from(text: str) -> str:
    """Always the same for the same text, and as hard to guess as the text is."""
    digest = hashlib.sha256(text.encode()).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:ID_LENGTH])


class IdConverter(StringConverter):
    """`<id:name>` in a route. Anything else is a 404 before it reaches the database."""

    regex = f"[{_ALPHABET}]{{{ID_LENGTH}}}"
