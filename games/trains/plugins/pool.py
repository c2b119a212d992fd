"""The processes of one tournament's plug-ins.

A player has a process to itself for one game. If the game goes well, the process may then serve
another player with the same file, so that thousands of entrants need only a few.
"""

import time
from functools import partial
from pathlib import Path
from threading import Lock

from games.common.text import printable
from games.trains.player import OurFault
from games.trains.plugins import children
from games.trains.plugins.printing import Printer
from games.trains.plugins.process import START_SECONDS, Process

MAX_IDLE = 48  # A class's files, within a Mac's limit on open files.

_RESET_SECONDS = 1.0


class Pool:
    """Several threads may share it."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer
        self._lock = Lock()
        self._running: set[Process] = set()
        self._idle: list[Process] = []  # longest idle first

    def lend(self, file: Path) -> "Loan":
        """A process that is ready for a new game."""
        while process := self._take_idle(file):
            if process.is_ready(_RESET_SECONDS):
                return Loan(self, process)
            self.discard(process)
        return Loan(self, self._start(file))

    def take_back(self, process: Process) -> None:
        with self._lock:
            self._idle.append(process)
            spare = self._idle.pop(0) if len(self._idle) > MAX_IDLE else None
        if spare:
            self.discard(spare)

    def discard(self, process: Process) -> None:
        process.stop()
        self._running.discard(process)

    def close(self) -> None:
        for process in list(self._running):
            self.discard(process)

    def _take_idle(self, file: Path) -> Process | None:
        with self._lock:
            process = next((each for each in self._idle if each.file == file), None)
            if process:
                self._idle.remove(process)
            return process

    def _start(self, file: Path) -> Process:
        failure = f"Could not start a process for {printable(file.name)}"
        echo = partial(self._printer.show, file.name)
        try:
            process = Process(file, children.environment, echo)
        except OSError as error:
            raise OurFault(f"{failure}: {error.strerror}.") from error
        self._running.add(process)
        if not process.is_ready(START_SECONDS):
            raise OurFault(f"{failure}: Python did not come up.")
        return process


class Loan:
    """A process for one game: a `player.Runner`."""

    def __init__(self, pool: Pool, process: Process) -> None:
        self.name = process.file.name
        self.work = 0.0
        self._pool, self._process = pool, process

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        began = time.perf_counter()
        try:
            return self._process.ask(seconds, request, *arguments)
        finally:
            self.work += time.perf_counter() - began

    def release(self, *, has_failed: bool) -> None:
        (self._pool.discard if has_failed else self._pool.take_back)(self._process)
