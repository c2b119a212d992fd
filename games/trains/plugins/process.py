"""A child process, for a plug-in, as its parent sees it.

Threads do all the waiting on pipes, because on Windows a pipe has no time-out.
"""

import json
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BufferedIOBase
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import cast

import games
from games.common.text import printable
from games.trains.events import MAX_SENT_LENGTH, Fault
from games.trains.player import Crashed, Failure, InvalidAnswer, TimedOut

START_SECONDS = 60.0  # for Python itself, on the busiest machine

_MAX_REPLY_LENGTH = 64 * 1024
_MAX_LINE_LENGTH = 500
_MAX_LINE_NUMBER = 999_999
_TICK_SECONDS = 0.1
_GRACE_SECONDS = 1.0


class Process:
    """Runs a plug-in's file. Raises OSError. `echo` gets each line that it prints."""

    def __init__(
        self, file: Path, environment: Mapping[str, str], echo: Callable[[str], None]
    ) -> None:
        self.file = file
        self._child = _start(file, environment)
        self.is_stopped = False
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._threads = [
            Thread(target=self._carry, daemon=True),
            Thread(target=self._read_stderr, args=(echo,), daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        """Calls a method of the child's Host. Raises TimedOut, InvalidAnswer or Crashed."""
        began = time.monotonic()
        self._requests.put(pickle.dumps((seconds, request, arguments)))
        if reply := self._next_reply(seconds):
            return _read_reply(reply)
        if time.monotonic() - began >= seconds:
            raise TimedOut
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_GRACE_SECONDS)
        file, status = printable(self.file.name), self._child.returncode or 0
        raise Crashed(Fault("process ended", file=file, number=status))

    def is_ready(self, seconds: float) -> bool:
        """Whether it has forgotten its last game in time, and can play another."""
        with suppress(Failure):
            return not self.is_stopped and self.ask(seconds, "ready") is True
        return False

    def stop(self) -> None:
        if self.is_stopped:  # Its number may be another process's by now.
            return
        self.is_stopped = True
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)  # with any processes that it started
        self._child.kill()
        self._child.wait()
        self._requests.put(b"")
        for thread in self._threads:
            thread.join(_GRACE_SECONDS)

    def _next_reply(self, seconds: float) -> bytes:
        """Empty if none comes.

        The child keeps its own time, so this is only a backstop. It counts short waits and not
        the clock, so that a pause of this process is not charged to the plug-in.
        """
        for _ in range(round((seconds + _GRACE_SECONDS) / _TICK_SECONDS)):
            with suppress(Empty):
                return self._replies.get(timeout=_TICK_SECONDS)
        return b""

    def _carry(self) -> None:
        requests = cast(BufferedIOBase, self._child.stdin)
        replies = cast(BufferedIOBase, self._child.stdout)
        with suppress(OSError), requests, replies:
            while request := self._requests.get():
                requests.write(request)
                requests.flush()
                self._replies.put(replies.readline(_MAX_REPLY_LENGTH))
        self._replies.put(b"")

    def _read_stderr(self, echo: Callable[[str], None]) -> None:
        with cast(BufferedIOBase, self._child.stderr) as output:
            while line := output.readline(_MAX_LINE_LENGTH):
                echo(printable(line.decode(errors="replace").rstrip(), _MAX_LINE_LENGTH))


def _start(file: Path, environment: Mapping[str, str]) -> subprocess.Popen[bytes]:
    ours = str(Path(games.__file__).parents[1])  # The package need not be installed.
    settings = {
        "PYTHONPATH": os.pathsep.join(filter(None, (ours, os.environ.get("PYTHONPATH")))),
        "PYTHONHASHSEED": "0",  # so that the order of a set cannot change a result between runs
        "PYTHONUNBUFFERED": "1",
        "PYTHONUTF8": "1",
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "games.trains.plugins.child", file],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**environment, **settings},
        start_new_session=True,
    )


def _read_reply(reply: bytes) -> object:
    try:
        outcome = json.loads(reply)
    except (ValueError, RecursionError):
        outcome = None
    return read_outcome(outcome)


def read_outcome(outcome: object) -> object:
    """The answer of a Host. Raises InvalidAnswer or Crashed."""
    match outcome:
        case ["answer", answer]:
            return answer
        case ["invalid", "not two kept" | "no move" as code, str(sent)]:
            raise InvalidAnswer(Fault(code, printable(sent, MAX_SENT_LENGTH)))
        case ["crash", str(file), int(line), str(name), str(message)]:
            file, name, message = (printable(t, MAX_SENT_LENGTH) for t in (file, name, message))
            line = int(line) if 0 < line <= _MAX_LINE_NUMBER else 0
            raise Crashed(Fault("exception", message, file=file, line=line, exception=name))
    raise InvalidAnswer(Fault("garbled"))
