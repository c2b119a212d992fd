"""The processes of one tournament's plug-ins.

A player has a process to itself for one game. If the game goes well, the process may then serve
another player with the same file, so that thousands of entrants need only a few.
"""

import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Self

from games.trains.input.problems import BadInput, Problem
from games.trains.input.quoting import printable
from games.trains.player import Crashed, InvalidAnswer, TimedOut
from games.trains.plugins.process import Process
from games.trains.rules import TABLE_SIZE

MOST_IDLE = 2 * TABLE_SIZE
LINES_SHOWN = 1000  # of what each file prints in a tournament

_START_SECONDS = 60.0  # for Python itself, on the busiest machine
_RESET_SECONDS = 1.0


class CannotStart(BaseException):
    """The machine's fault. It is no Exception, so the referee does not blame it on the player."""


class Pool:
    """Ends all its processes when its block ends. Several threads may share it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._running: set[Process] = set()
        self._idle: list[Process] = []  # longest idle first
        self._lines: Counter[Path] = Counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        for process in list(self._running):
            self.discard(process)
        if isinstance(error, CannotStart):
            raise BadInput([Problem("", "", str(error))]) from error

    def lend(self, file: Path) -> Process:
        """A process that is ready for a new game."""
        while process := self._take_idle(file):
            if _is_ready(process, _RESET_SECONDS):
                return process
            self.discard(process)
        return self._start(file)

    def take_back(self, process: Process) -> None:
        with self._lock:
            self._idle.append(process)
            spare = self._idle.pop(0) if len(self._idle) > MOST_IDLE else None
        if spare:
            self.discard(spare)

    def discard(self, process: Process) -> None:
        process.stop()
        self._running.discard(process)

    def _take_idle(self, file: Path) -> Process | None:
        with self._lock:
            process = next((each for each in self._idle if each.file == file), None)
            if process:
                self._idle.remove(process)
            return process

    def _start(self, file: Path) -> Process:
        failure = f"Could not start a process for {printable(file.name)}"
        try:
            process = Process(file, partial(self._echo, file))
        except OSError as error:
            raise CannotStart(f"{failure}: {error.strerror}.") from error
        self._running.add(process)
        if not _is_ready(process, _START_SECONDS):
            raise CannotStart(f"{failure}: Python did not come up.")
        return process

    def _echo(self, file: Path, line: str) -> None:
        self._lines[file] += 1
        if self._lines[file] == LINES_SHOWN + 1:
            line = f"(Nothing is shown after the first {LINES_SHOWN:,} lines.)"
        elif self._lines[file] > LINES_SHOWN:
            return
        with suppress(OSError, ValueError):  # Nobody may be listening, and the pipe must drain.
            sys.stderr.write(f"{printable(file.name)}| {line}\n")


def _is_ready(process: Process, seconds: float) -> bool:
    with suppress(Crashed, InvalidAnswer, TimedOut):
        return process.ask(seconds, "ready") is True
    return False
