"""Files that a command writes: whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO

from games.trains.input import BadInput, Problem


def why_unwritable(name: str) -> str | None:
    """Why the file cannot be written, or None if it can."""
    path = Path(os.path.realpath(name))
    try:
        if path.exists():
            if not path.is_file():
                return "it is a folder or a device, and not a file"
            path.open("ab").close()
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        return error.strerror or str(error)
    return None


def write_whole(name: str, pieces: Iterable[bytes]) -> None:
    """Collects the pieces in an unnamed temporary file, so a killed run leaves nothing behind."""
    path = Path(os.path.realpath(name))
    with refusing(name):
        gathered = TemporaryFile(dir=path.parent)  # noqa: SIM115
    try:
        for piece in pieces:  # outside `refusing`: a failure to make a piece is not the file's
            with refusing(name):
                gathered.write(piece)
        with refusing(name):
            _put_in_place(gathered, path)
    finally:
        with suppress(OSError):  # On a full disk, closing would fail once more.
            gathered.close()


@contextmanager
def refusing(name: str | Path) -> Iterator[None]:
    """Turns an OSError about this file or folder into BadInput."""
    try:
        yield
    except OSError as error:
        raise BadInput([Problem(str(name), "", error.strerror or str(error))]) from error


def _put_in_place(gathered: IO[bytes], path: Path) -> None:
    draft = path.with_name(f".draft-{os.getpid()}")
    try:
        gathered.seek(0)
        with draft.open("wb") as file:
            copyfileobj(gathered, file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
