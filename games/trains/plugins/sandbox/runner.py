"""One player's instance of the sandbox, as the parent sees it."""

import os
import pickle
import time
from base64 import b64encode
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from games.common.text import printable
from games.trains.events import Fault
from games.trains.player import Crashed, Failure, InvalidAnswer, OurFault, TimedOut
from games.trains.plugins.process import START_SECONDS, Process, read_reply
from games.trains.plugins.sandbox import FUEL_A_SECOND, GAME_SECONDS, Code, building
from games.trains.rules import TABLE_SIZE

# The second line, for a strategy that takes time without using fuel: for a decision, and for all
# of a game's. A busy machine stays far below them.
DEADLINE_SECONDS = 20.0
GAME_DEADLINE_SECONDS = 60.0
_WINDOWS_NEEDS = ("SYSTEMROOT", "PROCESSOR_ARCHITECTURE")  # The process gets no other variable.

Listener = Callable[[str, str], object]  # Takes a decision's standard output and standard error.

# A process keeps nothing of a game, so any can serve any strategy. Each ends when we do.
_idle: deque[Process] = deque()


class Sandboxed:
    """A `player.Runner`. It counts seconds as fuel, so a verdict is the same on any machine.

    Without a listener, what the strategy prints is dropped, and so is any text in its faults.
    """

    def __init__(self, code: Code, listener: Listener | None) -> None:
        self.name = code.name
        self._listener = listener
        self._fuel = GAME_SECONDS * FUEL_A_SECOND
        self._seconds = GAME_DEADLINE_SECONDS
        self._process = _ready_process()
        try:
            self.ask(GAME_SECONDS, "receive", code)
        except Failure as error:
            self.release(has_failed=True)
            raise OurFault(f"The sandbox did not take {printable(code.name)}.") from error

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        fuel = min(round(seconds * FUEL_A_SECOND), self._fuel)
        reply, left, printed, errors = self._call(fuel, pickle.dumps((request, arguments)))
        self._fuel -= fuel - left
        if self._listener:
            self._listener(printed, errors)
        if reply == "" or (reply is None and not left):
            raise TimedOut
        if reply is None:
            raise Crashed(Fault("python stopped", file=printable(self.name)))
        try:
            return read_reply(reply)
        except Failure as failure:
            fault = failure.fault if self._listener else failure.fault._replace(sent="")
            raise type(failure)(fault) from None

    def release(self, *, has_failed: bool) -> None:
        """A strategy's failure does the process no harm, and `_ready_process` checks it anyway."""
        if self._process.is_stopped or len(_idle) >= TABLE_SIZE:
            self._process.stop()
            return
        with suppress(Failure):
            self._process.ask(DEADLINE_SECONDS, "forget")
        _idle.append(self._process)

    def _call(self, fuel: int, request: bytes) -> tuple[str | None, int, str, str]:
        if self._seconds <= 0:
            raise TimedOut
        began = time.monotonic()
        try:
            result = self._process.ask(DEADLINE_SECONDS, "call", fuel, b64encode(request).decode())
        except TimedOut:
            self._process.stop()
            raise
        except (Crashed, InvalidAnswer) as error:
            self._process.stop()
            raise OurFault("The sandbox's process has failed. No bot is to blame.") from error
        self._seconds -= time.monotonic() - began
        return cast(tuple[str | None, int, str, str], result)


def _ready_process() -> Process:
    with suppress(IndexError):
        while not (process := _idle.pop()).is_ready(DEADLINE_SECONDS):
            process.stop()
        return process
    last_words: deque[str] = deque(maxlen=5)
    environment = {name: os.environ[name] for name in _WINDOWS_NEEDS if name in os.environ}
    try:
        module = "games.trains.plugins.sandbox.runtime"
        process = Process(module, building.component(), environment, last_words.append)
    except OSError as error:
        raise OurFault(f"Could not start the sandbox: {error.strerror}.") from error
    if not process.is_ready(START_SECONDS):
        process.stop()
        raise OurFault(f"Could not start the sandbox. {' '.join(map(str.strip, last_words))}")
    return process
