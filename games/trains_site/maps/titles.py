"""The titles that the site gives to maps are stored in English, and shown translated."""

import re

from games.common.phrases import joined, phrase
from games.trains_site.maps.gallery import GALLERY

UNTITLED = phrase("My map")
_COPY = phrase("Copy of %(title)s")
# Translators: The title of a map that was made from a list of towns.
_AROUND = phrase("Around %(town)s")
_WHOLE: dict[str, str] = {each: each for each in (UNTITLED, *(m.title for m in GALLERY.values()))}


def copy_of(title: str) -> str:
    return _COPY.fill(title=title.removeprefix("Copy of "))


def around(town: str) -> str:
    return _AROUND.fill(town=town)


def shown(title: str) -> str:
    if found := re.fullmatch(r"(.+)( \d+)", title):  # The second of one name has a number.
        return joined("", [shown(found[1]), found[2]])
    if title.startswith("Copy of "):
        return _COPY.fill(title=shown(title.removeprefix("Copy of ")))
    if found := re.fullmatch(r"Around (?![Tt]he )(.+)", title):  # "Around the lake" is a user's.
        return around(found[1])
    return _WHOLE.get(title, title)
