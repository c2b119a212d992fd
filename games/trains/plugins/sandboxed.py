"""One player's strategy in the sandbox, for one game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from games import sandbox
from games.common.text import printable
from games.sandbox import FUEL_A_SECOND, Limits, SandboxError, Source, building
from games.trains.events import MAX_SENT_LENGTH, Fault
from games.trains.player import Crashed, Failure, InvalidAnswer, OurFault, TimedOut
from games.trains.plugins.process import read_outcome
from games.trains.plugins.sandbox import GAME_SECONDS, IMAGE, MEMORY_MB, Code

LIMITS = Limits(MEMORY_MB, answer_length=16_000, printed_bytes=2000)

_HOST = "games.trains.plugins.host.ask"
_FIX_CHANCE = "games.sandbox.chance.fix_chance"

Listener = Callable[[str, str], object]  # Takes a decision's standard output and standard error.


def prepare(progress: building.Progress = lambda step: None) -> None:
    """Builds the sandbox if it is missing or damaged. Raises OurFault."""
    with _our_fault():
        building.component(IMAGE, progress)


class Sandboxed:
    """A `player.Runner`. It counts seconds as fuel, so a verdict is the same on any machine.

    Without a listener, what the strategy prints is dropped, and so is any text in its faults.
    """

    def __init__(self, code: Code, listener: Listener | None) -> None:
        from games.sandbox.program import Program  # The site starts without wasmtime.

        self.name = code.name
        self.fuel_used = 0
        self._listener = listener
        self._is_judged = code.is_judged
        source = Source(code.name, code.source, code.helpers)
        limits = LIMITS if listener else LIMITS._replace(printed_bytes=0)
        with _our_fault():
            self._program = Program(IMAGE, source, limits, () if code.is_judged else IMAGE.optional)

    @property
    def work(self) -> float:
        return self.fuel_used / FUEL_A_SECOND

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        left = GAME_SECONDS * FUEL_A_SECOND - self.fuel_used
        fuel = min(round(seconds * FUEL_A_SECOND), left)
        try:
            if request == "load":
                used, seed = self.fuel_used, cast(str | None, arguments[0])
                if self._is_judged and seed is not None:
                    self._program.call(FUEL_A_SECOND, _FIX_CHANCE, seed)
                self._answer(self._program.load(fuel, seed))
                fuel, request, arguments = fuel - (self.fuel_used - used), "find", ()
            return read_outcome(self._answer(self._program.call(fuel, _HOST, request, arguments)))
        except SandboxError as error:
            raise OurFault(str(error)) from error.__cause__ or error
        except Failure as failure:
            if not self._listener:
                failure.fault = failure.fault._replace(sent="")
            raise

    def release(self, *, has_failed: bool) -> None:
        self._program.close()

    def _answer(self, result: sandbox.Result) -> object:
        self.fuel_used += result.fuel
        if self._listener:
            self._listener(result.printed, result.errors)
        if result.fault:
            raise _failure(result.fault, printable(self.name, MAX_SENT_LENGTH))
        return result.answer


def _failure(fault: sandbox.Fault, file: str) -> Failure:
    match fault.kind:
        case "exception":
            name, sent = (printable(t, MAX_SENT_LENGTH) for t in (fault.exception, fault.message))
            return Crashed(Fault("exception", sent, file=file, line=fault.line, exception=name))
        case "stopped":
            return Crashed(Fault("python stopped", file=file, line=fault.line))
        case "bad answer":
            return InvalidAnswer(Fault("garbled"))
    late = TimedOut()
    if fault.line:
        late.fault = late.fault._replace(file=file, line=fault.line)
    return late


@contextmanager
def _our_fault() -> Iterator[None]:
    try:
        yield
    except SandboxError as error:
        raise OurFault(str(error)) from error.__cause__ or error
