"""Who sent a file, as the downloads of Canvas, Moodle and Blackboard say it in their names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import NamedTuple

from msgspec import structs

from games.classrooms.assignments.hand_ins.files import File, Reason

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_BLACKBOARD = re.compile(
    r"(?P<who>[^_]*_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+))?"
)
_CANVAS = re.compile(r"(?P<name>[^_]+)_(?P<late>(?i:late)_)?(?P<id>\d+)_\d{3,}_(?P<file>.+)")


class Sender(NamedTuple):
    name: str
    ids: tuple[str, ...] = ()  # What a class list may know them by.
    lasting_id: str = ""  # One that the next assignment's download will have too.


class Bundle(NamedTuple):
    """One student's files."""

    sender: Sender
    files: list[File]
    is_late: bool = False
    attempt: str = ""  # Its local time, such as "2026-03-02-10-15-00".


def from_school_systems(files: Sequence[File]) -> tuple[list[Bundle], list[File]]:
    """The bundles, and the files whose names say nothing of the kind."""
    bundles, rest = [], list(files)
    for read in (_moodle, _blackboard, _canvas):
        found = list(read(rest))
        taken = {file.parts for bundle in found for file in bundle.files}
        bundles += found
        rest = [file for file in rest if file.parts not in taken]
    return bundles, rest


def _moodle(files: Sequence[File]) -> Iterator[Bundle]:
    for number, found in _grouped(files, _MOODLE, "id").items():
        name = found[0][0]["name"].replace("_", " ")
        if " " not in name:  # In blind marking all are "Participant", in the teacher's language.
            name = f"{name} {number}"
        yield Bundle(Sender(name, (number,)), [file for _, file in found])


def _canvas(files: Sequence[File]) -> Iterator[Bundle]:
    for number, found in _grouped(files, _CANVAS, "id").items():
        sender = Sender(found[0][0]["name"], (number,), number)
        yield Bundle(sender, [file for _, file in found], any(each["late"] for each, _ in found))


def _blackboard(files: Sequence[File]) -> Iterator[Bundle]:
    """The assignment's title comes first, and both it and a username may hold "_"."""
    groups = _grouped(files, _BLACKBOARD, "who")
    title = commonprefix(list(groups)).rpartition("_")[0]  # noqa: RUF071 (they are no paths)
    for who, found in groups.items():
        username = who[len(title) + 1 :] if title else who.rpartition("_")[2]
        longer = f"{who[: -len(username) - 1].rpartition('_')[2]}_{username}"
        latest = max(each["time"] for each, _ in found)
        kept = [_in_attempt(file, match, latest) for match, file in found]
        yield Bundle(Sender(username, (username, longer), username), kept, attempt=latest)


def _in_attempt(file: File, match: re.Match[str], latest: str) -> File:
    if not match["file"] and file.reason == Reason.NOT_PYTHON:
        return structs.replace(file, reason=Reason.RECEIPT.value)
    return file if match["time"] == latest else file.left_out(Reason.EARLIER)


def _grouped(
    files: Sequence[File], pattern: re.Pattern[str], key: str
) -> dict[str, list[tuple[re.Match[str], File]]]:
    """By a group of the first part of each path that matches. The files get their own names."""
    groups = defaultdict(list)
    for file in files:
        if match := next(filter(None, map(pattern.match, file.parts)), None):
            name = match["file"] if match.string == file.name else ""
            groups[match[key]].append((match, structs.replace(file, name=name or file.name)))
    return groups
