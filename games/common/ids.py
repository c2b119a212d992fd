import secrets

ID_LENGTH = 20
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """100 random bits, with no punctuation for a chat app to cut off a link."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(ID_LENGTH))


class IdConverter:
    """`<id:name>` in a route. Anything else is a 404 before it reaches the database."""

    regex = f"[{_ALPHABET}]{{{ID_LENGTH}}}"

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value
