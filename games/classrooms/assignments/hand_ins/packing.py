"""Everyone's code as a zip, under names that lead back to the same students."""

import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping
from io import BytesIO

from django.utils.text import slugify

from games.classrooms.assignments import grading
from games.classrooms.assignments.hand_ins.folders import Words
from games.classrooms.assignments.models import Assignment
from games.classrooms.models import Student
from games.common.coding import to_utf8
from games.workshop.models import Bot, Version

DRAFTS = "no_entry"
_MAX_STEM_LENGTH = 60  # A file's name may have 255 bytes.


def file_stems(students: Iterable[Student], words: Words) -> dict[str, Student]:
    """Those whose names would be spelt alike, or as "bot" is, get their numbers in the room."""
    slugs = [(slugify(each.name, allow_unicode=True), each) for each in students]
    stems = [(slug.replace("-", "_")[:_MAX_STEM_LENGTH], each) for slug, each in slugs]
    counts = Counter(stem for stem, _ in stems)
    plain = {stem for stem, n in counts.items() if stem and n == 1 and not words.say_nothing(stem)}
    return {
        stem if stem in plain else f"{stem or 'student'}_({each.number})": each
        for stem, each in stems
    }


def as_zip(assignment: Assignment) -> bytes:
    """The versions that count. The drafts of those who have none are in a folder."""
    marks = grading.marks(assignment)
    students = file_stems((mark.student for mark in marks), Words(assignment.exercise_slug))
    stems = {student.pk: stem for stem, student in students.items()}
    versions = Version.objects.in_bulk([mark.version.pk for mark in marks if mark.version])
    bots = Bot.objects.in_bulk([m.work.bot_id for m in marks if m.work and not m.version])
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for mark in marks:
            stem = stems[mark.student.pk]
            if mark.version and (version := versions.get(mark.version.pk)):
                _add(archive, "", stem, version.source, version.helpers)
            elif mark.work and (bot := bots.get(mark.work.bot_id)):
                _add(archive, f"{DRAFTS}/", stem, bot.draft, bot.helpers)
    return packed.getvalue()


def _add(
    archive: zipfile.ZipFile, folder: str, stem: str, source: str, helpers: Mapping[str, str]
) -> None:
    """A bot with helpers gets a folder, since another student's may have the same names."""
    if helpers:
        folder += f"{stem}/"
    for name, text in [(f"{stem}_bot" if stem in helpers else stem, source), *helpers.items()]:
        archive.writestr(f"{folder}{name}.py", to_utf8(text))
