"""Which students of a room a hand-in may belong to."""

import re
from collections.abc import Sequence

from games.classrooms.assignments.hand_ins.folders import Words
from games.classrooms.assignments.hand_ins.packing import file_stems
from games.classrooms.assignments.hand_ins.senders import Sender
from games.classrooms.lists.matching import Directory
from games.classrooms.models import Student

_LONG_NUMBER = re.compile(r"[^\W_]*\d{3}[^\W_]*")
_MAX_LABEL_LENGTH = 150


class Owners:
    """Each look-up gives all who fit, so more than one is a doubt."""

    def __init__(self, students: Sequence[Student], words: Words) -> None:
        self._directory = Directory(students)
        self._in_our_zip = file_stems(students, words)
        self._words = words
        self._found: dict[str, list[Student]] = {}

    def of(self, sender: Sender) -> list[Student]:
        if not sender.ids:
            return self.of_label(sender.name)
        return _agreed(self.with_id_of(sender), self._directory.by_name(sender.name))

    def with_id_of(self, sender: Sender) -> list[Student]:
        return next(filter(None, map(self._by_id, sender.ids)), [])

    def of_label(self, label: str) -> list[Student]:
        """For the name of a file or a folder, which may hold a name, an ID, or both."""
        if label not in self._found:
            self._found[label] = self._search(label[:_MAX_LABEL_LENGTH])
        return self._found[label]

    def _search(self, label: str) -> list[Student]:
        if student := self._in_our_zip.get(label):
            return [student]
        by_name, bare = self._directory.by_name, self._words.without_common(label)
        for text in (label, bare, bare.replace(" ", "-"), bare.replace(" ", "_")):
            if found := _agreed(self._by_id(text), by_name(text)):
                return found
        by_id = next(filter(None, map(self._by_id, _LONG_NUMBER.findall(bare))), [])
        return _agreed(by_id, by_name(_LONG_NUMBER.sub("", bare))) if by_id else []

    def _by_id(self, text: str) -> list[Student]:
        """The directory would take "week3" for ID 3, as it does "Participant 3"."""
        found = self._directory.by_id(text)
        if text.isdigit():
            return found
        return [s for s in found if any(text.lower() in each.lower() for each in s.ids.values())]


def _agreed(by_id: list[Student], by_name: list[Student]) -> list[Student]:
    """An ID and a name that point at different students settle nothing."""
    return [student for student in by_id if student in by_name] or by_id + by_name
