"""Lists every file in a teacher's uploads, through any zips, and reads those that are Python."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from msgspec import structs

from games.classrooms.assignments.hand_ins import unzipping
from games.classrooms.assignments.hand_ins.files import File, Reason, stem
from games.classrooms.assignments.hand_ins.packing import DRAFTS
from games.common.phrases import to_data
from games.common.refusal import Refusal
from games.common.text import safe_text
from games.common.uploads import MB
from games.workshop.forms import MAX_FILE_BYTES, read_source

MAX_ZIP_MB = 60
MAX_INNER_ZIP_MB = 20
MAX_DEPTH = 3  # A zip, in a zip, in a zip.
MAX_PATH_LENGTH = 500
# These hold for all of one request's uploads together.
MAX_MEMBERS = 40_000  # with those of tools, such as a `venv`
MAX_FILES = 3000
MAX_PYTHON_MB = 15
MAX_UNPACKED_MB = 100

_PYTHON = (".py", ".pyw", ".py.txt")
_REASONS = {
    (".ipynb",): Reason.NOTEBOOK,
    (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz"): Reason.OTHER_ARCHIVE,
}
# Nobody meant to hand these in, or knows that they have.
_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|__pycache__/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
_TOOLS = re.compile(r"(?:^|/)(?:\.[^/.][^/]*|v?env|node_modules|site-packages)/")
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w., \t]+))", re.MULTILINE)

Parts = tuple[str, ...]
Read = Callable[[int], bytes]  # Up to so many bytes.


class _Unusable(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


def unpack(uploads: Iterable[UploadedFile], defines: str) -> list[File]:
    """`defines` is the exercise's. Raises Refusal."""
    reader, files = _Reader(re.compile(defines, re.MULTILINE)), []
    seen: Counter[Parts] = Counter()
    for upload in uploads:
        for file in reader.files_in(_parts(upload.name or ""), upload.read, depth=0):
            seen[file.parts] += 1
            files.append(_numbered(file, seen[file.parts]))
            if len(files) > MAX_FILES:
                raise Refusal(
                    _("There are more than %(limit)d files. Upload a part of them at a time.")
                    % {"limit": MAX_FILES}
                )
    return files


class _Reader:
    def __init__(self, defines: re.Pattern[str]) -> None:
        self._defines = defines
        self._members = self._python_bytes = self._unpacked_bytes = 0

    def files_in(self, parts: Parts, read: Read, depth: int) -> Iterator[File]:
        name = parts[-1].lower()
        try:
            if DRAFTS in parts:
                raise _Unusable(Reason.DRAFT)
            if name.endswith(".zip"):
                yield from self._unzipped(parts, read, depth)
            elif name.endswith(_PYTHON):
                yield self._python(parts, read)
            else:
                known = (reason for endings, reason in _REASONS.items() if name.endswith(endings))
                raise _Unusable(next(known, Reason.NOT_PYTHON))
        except _Unusable as error:
            yield _left_out(parts, error.reason)

    def _python(self, parts: Parts, read: Read) -> File:
        data = read(MAX_FILE_BYTES + 1)
        self._python_bytes += len(data)
        if self._python_bytes > MAX_PYTHON_MB * MB:
            raise Refusal(
                _("There is more than %(limit)d MB of Python. Upload a part of it at a time.")
                % {"limit": MAX_PYTHON_MB}
            )
        try:
            text = read_source(data)
        except ValidationError as error:
            detail = to_data(error.messages[0])
            return File(parts, parts[-1], reason=Reason.UNREADABLE.value, detail=detail)
        return File(parts, parts[-1], text, bool(self._defines.search(text)), _imports(text))

    def _unzipped(self, parts: Parts, read: Read, depth: int) -> Iterator[File]:
        archive = self._open(read, depth)
        members = [(unzipping.name_of(each), each) for each in archive.infolist()]
        wanted = [(n, each) for n, each in members if n.strip("./") and not n.endswith("/")]
        if not wanted:
            raise _Unusable(Reason.EMPTY_ZIP)
        tools = set()
        for name, member in wanted:
            if len(name) > MAX_PATH_LENGTH:
                yield _left_out(parts + _parts(name[:MAX_PATH_LENGTH]), Reason.LONG_PATH)
            elif folder := _TOOLS.search(name):
                if (path := name[: folder.end()]) not in tools and not _LITTER.search(path):
                    tools.add(path)
                    yield _left_out(parts + _parts(path), Reason.TOOLS)
            elif not _LITTER.search(name):
                read_member = partial(self._read_member, archive, member)
                yield from self.files_in(parts + _parts(name), read_member, depth + 1)

    def _open(self, read: Read, depth: int) -> ZipFile:
        if depth >= MAX_DEPTH:
            raise _Unusable(Reason.DEEP_ZIP)
        max_bytes = (MAX_INNER_ZIP_MB if depth else MAX_ZIP_MB) * MB
        data = read(max_bytes + 1)
        members = self._members + unzipping.count_members(data)
        if len(data) > max_bytes or members > MAX_MEMBERS:
            raise _Unusable(Reason.BIG_ZIP)
        self._members = members
        try:
            return ZipFile(BytesIO(data))
        except unzipping.DAMAGED:
            raise _Unusable(Reason.DAMAGED) from None

    def _read_member(self, archive: ZipFile, member: ZipInfo, max_bytes: int) -> bytes:
        if member.flag_bits & 1:
            raise _Unusable(Reason.PASSWORD)
        if self._unpacked_bytes > MAX_UNPACKED_MB * MB:
            raise Refusal(
                _("The zips hold more than %(limit)d MB. Upload a part of them at a time.")
                % {"limit": MAX_UNPACKED_MB}
            )
        try:
            data = unzipping.read_member(archive, member, max_bytes)
        except unzipping.UnknownMethod:
            raise _Unusable(Reason.METHOD) from None
        except unzipping.DAMAGED:
            self._unpacked_bytes += max_bytes  # It may have failed at the very end.
            raise _Unusable(Reason.DAMAGED) from None
        self._unpacked_bytes += max(len(data), min(member.compress_size, max_bytes))
        return data


def _parts(path: str) -> Parts:
    """A Mac stores an accent apart from its letter."""
    names = safe_text(unicodedata.normalize("NFC", path)).split("/")
    return tuple(name for name in names if name.strip(".")) or ("?",)


def _numbered(file: File, number: int) -> File:
    """A path tells files apart from here on, but two uploads may have the same one."""
    if number == 1:
        return file
    start = stem(file.name)
    name = f"{start} ({number}){file.name.removeprefix(start)}"
    return structs.replace(file, parts=(*file.parts[:-1], name), name=name)


def _left_out(parts: Parts, reason: Reason) -> File:
    return File(parts, parts[-1], reason=reason.value)


def _imports(text: str) -> tuple[str, ...]:
    """By pattern, which is far quicker than parsing, and works on a file with a syntax error."""
    named = (each for one, many in _IMPORT.findall(text) for each in (one or many).split(","))
    return tuple(sorted({words[0] for each in named if (words := each.replace(".", " ").split())}))
