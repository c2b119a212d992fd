"""The titles that the site gives to maps. Each is a phrase, and a user's own is plain text."""

from collections.abc import Iterable

from games.common.names import numbered
from games.common.phrases import Phrase, joined, phrase

TITLE_LENGTH = 60
_PART_LENGTH = 45  # Leaves room for our words and a number.

UNTITLED = phrase("My map")


def copy_of(title: str) -> str:
    if isinstance(title, Phrase) and title.startswith("Copy of "):
        return title
    part = title if len(title) <= _PART_LENGTH else title[:_PART_LENGTH]
    return phrase("Copy of %(title)s", title=part)


def around(town: str) -> str:
    # Translators: The title of a map that was made from a list of towns.
    return phrase("Around %(town)s", town=town[:_PART_LENGTH])


def unlike(title: str, taken: Iterable[str]) -> str:
    """With a number if it needs one, so that a menu can tell the maps apart."""
    new = numbered(title, taken, TITLE_LENGTH)
    if isinstance(title, Phrase) and new.startswith(title):
        return title if new == title else joined("", [title, new.removeprefix(title)])
    return new
