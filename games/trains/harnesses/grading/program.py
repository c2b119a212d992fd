"""Running somebody's program, which may hang, flood its output or leave children behind."""

import os
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, NamedTuple

from games.trains.harnesses.files import refusing
from games.trains.input.limits import MAX_FILE_BYTES

_CHUNK = 65536
_KEPT_ERROR_BYTES = 2000
_LAST_WORDS_SECONDS = 1  # for the pipes to close, which a child that got away may never do


class Run(NamedTuple):
    status: int | None  # None if it ran out of time; negative for the signal that ended it
    output: bytes  # over MAX_FILE_BYTES if it was stopped for that
    errors: bytes  # only the end


def run_program(command: Sequence[str], given: bytes, seconds: float) -> Run:
    """Raises BadInput if the program cannot be started at all."""
    process = _start(command, given)
    output = bytearray()
    errors: deque[int] = deque(maxlen=_KEPT_ERROR_BYTES)

    def keep_output(chunk: bytes) -> None:
        if len(output) <= MAX_FILE_BYTES:
            output.extend(chunk)
        if len(output) > MAX_FILE_BYTES:
            process.kill()

    status = None
    try:
        readers = [
            _drain(process.stdout, keep_output),
            _drain(process.stderr, lambda chunk: errors.extend(chunk[-_KEPT_ERROR_BYTES:])),
        ]
        with suppress(subprocess.TimeoutExpired):
            status = process.wait(seconds)
    finally:
        _end_with_children(process)
    for reader in readers:
        reader.join(_LAST_WORDS_SECONDS)
    return Run(status, bytes(output), bytes(errors.copy()))


def _start(command: Sequence[str], given: bytes) -> subprocess.Popen[bytes]:
    # A file, unlike a pipe, never makes us wait for a program that does not read.
    with refusing(f"cannot run {command[0]}"), TemporaryFile() as standard_input:
        standard_input.write(given)
        standard_input.seek(0)
        return subprocess.Popen(
            command,
            bufsize=0,
            stdin=standard_input,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )


def _drain(pipe: IO[bytes] | None, keep: Callable[[bytes], None]) -> Thread:
    def read() -> None:
        assert pipe
        with pipe:
            while chunk := pipe.read(_CHUNK):
                keep(chunk)

    reader = Thread(target=read, daemon=True)
    reader.start()
    return reader


def _end_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of the dead
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
