"""Bots as files: importing those handed in elsewhere, and packing a room's as a zip."""

import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.text import slugify

from games.classrooms import membership
from games.classrooms.membership import MAX_STUDENTS
from games.classrooms.models import Room
from games.common.coding import to_utf8
from games.common.forms import NAME_LENGTH, NameField
from games.common.names import fold
from games.common.refusal import Refusal
from games.common.text import printable
from games.common.uploads import read_upload
from games.trains_site.contests import rounds, unzipping
from games.trains_site.contests.hosting import bot_of
from games.trains_site.contests.models import StudentBot
from games.workshop import editing
from games.workshop.access import is_switched_off
from games.workshop.forms import MAX_FILE_BYTES, read_source
from games.workshop.models import SWITCHED_OFF

MAX_FILES_IN_A_ZIP = 5_000  # of any kind
ZIP_MB = 20


class File(NamedTuple):
    path: PurePosixPath
    source: str
    problem: str = ""


def read(uploads: Iterable[UploadedFile]) -> tuple[dict[str, str], list[str]]:
    """The sources by student's name, and what was left out and why. Raises ValidationError."""
    files = list(islice((file for each in uploads for file in _files_in(each)), MAX_STUDENTS + 1))
    if len(files) > MAX_STUDENTS:
        raise ValidationError(
            f"There are more than {MAX_STUDENTS} files, which is all a room holds."
        )
    stems = Counter(file.path.stem.casefold() for file in files)
    sources: dict[str, str] = {}
    first_of: dict[str, File] = {}
    left_out = []
    for file in files:
        try:
            name = _student_of(file, is_stem_shared=stems[file.path.stem.casefold()] > 1)
            if (first := first_of.setdefault(fold(name), file)) is not file:
                raise ValidationError(f"{printable(str(first.path), 100)} is “{name}” already.")
            sources[name] = file.source
        except ValidationError as error:
            left_out.append(f"{printable(str(file.path), 100)}: {' '.join(error.messages)}")
    return sources, left_out


def import_bots(room: Room, sources: dict[str, str]) -> None:
    """Each becomes a version of the student of that name, who is added if need be. All or none."""
    if is_switched_off():
        raise Refusal(SWITCHED_OFF)
    with room.changing():
        students = membership.find_or_add(room, sources)
        for student, source in zip(students, sources.values(), strict=True):
            with editing.holding(bot := bot_of(student)):
                editing.save(bot, source)
                if not bot.is_edited:  # The editor may as well open on it.
                    editing.replace_draft(bot, source)


def as_zip(room: Room) -> bytes:
    """Each student's entry. The drafts of those who have none are in a folder."""
    entries, packed = rounds.entries_of(room), BytesIO()
    taken: Counter[str] = Counter()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        links = StudentBot.objects.filter(student__room=room).select_related("student", "bot")
        for link in links.order_by("student"):
            stem = slugify(link.student.name, allow_unicode=True).replace("-", "_") or "student"
            taken[stem] += 1
            stem += f"_({taken[stem]})" if taken[stem] > 1 else ""
            if entry := entries.get(link.student_id):
                archive.writestr(f"{stem}.py", to_utf8(entry.source))
            else:
                archive.writestr(f"no_entry/{stem}.py", to_utf8(link.bot.draft))
    return packed.getvalue()


def _files_in(upload: UploadedFile) -> Iterator[File]:
    path = PurePosixPath(upload.name or "")
    if path.suffix.lower() == ".zip":
        yield from _unzipped(upload, path)
    elif path.suffix.lower() == ".py":
        yield _file(path, lambda: read_upload(upload, MAX_FILE_BYTES).data)
    else:
        yield File(path, "", "It is neither a Python file nor a zip.")


def _unzipped(upload: UploadedFile, path: PurePosixPath) -> Iterator[File]:
    if (upload.size or 0) > ZIP_MB * 1024 * 1024:
        yield File(path, "", f"A zip may have up to {ZIP_MB} MB.")
        return
    data = upload.read()
    if unzipping.count_members(data) > MAX_FILES_IN_A_ZIP:
        yield File(path, "", f"A zip may hold up to {MAX_FILES_IN_A_ZIP:,} files.")
        return
    try:
        archive = zipfile.ZipFile(BytesIO(data))
    except unzipping.DAMAGED:
        yield File(path, "", "It is damaged, or no zip.")
        return
    for member in archive.infolist():
        inner = PurePosixPath(member.filename.replace("\\", "/"))
        is_hidden = any(part.startswith((".", "_")) for part in inner.parts)
        if inner.suffix.lower() == ".py" and not is_hidden:
            yield _file(inner, partial(unzipping.read_member, archive, member, MAX_FILE_BYTES + 1))


def _file(path: PurePosixPath, content: Callable[[], bytes]) -> File:
    try:
        return File(path, read_source(content()))
    except ValidationError as error:
        return File(path, "", error.messages[0])
    except unzipping.UnknownMethod:
        return File(path, "", "Its compression method is unusual. Zip it again with Deflate.")
    except unzipping.DAMAGED:
        return File(path, "", "It is damaged, or has a password.")


def _student_of(file: File, *, is_stem_shared: bool) -> str:
    """`ann_lee.py` is Ann Lee's. So is `Ann Lee/bot.py`, if others have a `bot.py` too."""
    if file.problem:
        raise ValidationError(file.problem)
    words = (file.path.parent.name if is_stem_shared else "") or file.path.stem
    if in_moodle := re.search(r"([^/]+)_\d+_assignsubmission", str(file.path)):
        words = in_moodle[1]
    words = words.replace("_", " ")
    return str(NameField().clean((words.title() if words.islower() else words)[:NAME_LENGTH]))
