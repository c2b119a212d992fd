"""A student's code as a teacher's pages show it, which may be on the projector."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.classrooms.assignments.similarity import PROSE
from games.classrooms.models import Student
from games.common.phrases import translated
from games.workshop.models import FILE_NAME, Version

MASK = "•••"


class Listing(NamedTuple):
    name: str
    text: str
    marked: set[int]  # The numbers of the lines to pick out.


def files_of(version: Version) -> dict[str, str]:
    """The text of each, by its name."""
    return files(version.source, version.helpers)


def files(source: str, helpers: Mapping[str, str]) -> dict[str, str]:
    named = {f"{module}.py": text for module, text in sorted(helpers.items())}
    return {FILE_NAME: source} | named


class Mask:
    """Takes the names and IDs of these students out of comments and strings."""

    def __init__(self, students: Iterable[Student]) -> None:
        told = " ".join(text for each in students for text in [each.name, *each.ids.values()])
        self._words = {word for word in re.findall(r"\w+", told.casefold()) if len(word) > 1}

    def code(self, text: str) -> str:
        """The code itself stays, or a student called Max would take `max` out."""
        return PROSE.sub(lambda prose: self.words(prose[0]), text) if self._words else text

    def words(self, text: str) -> str:
        text = translated(text)  # A phrase would not outlast the masking.
        return re.sub(r"\w+", lambda w: MASK if w[0].casefold() in self._words else w[0], text)

    def files(self, texts: Mapping[str, str]) -> dict[str, str]:
        return {name: self.code(text) for name, text in texts.items()}
