"""A stranger's file in a Python of its own, in this process. It uses fuel, or it ends."""

import json
import pickle
import secrets
from collections import Counter
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import lru_cache

from wasmtime import WasmtimeError

from games.sandbox import FUEL_A_SECOND, Fault, Image, Limits, Result, SandboxError, Source
from games.sandbox.runtime import Instance, Stopped

_OUR_FUEL = 10 * FUEL_A_SECOND  # for a request that runs none of the program
_MAX_REPORTS = 30_000  # Each takes our time, and little of the program's fuel.
_MAX_PRECOMPILED_BYTES = 100_000  # of a file
_MAX_BYTECODE_BYTES = 300_000
_MAX_LINE = 999_999
_MAX_FAULT_LENGTH = 16_000  # as JSON
_PRINTS_A_BYTE = 21 * 12  # At most so many characters of JSON come for each byte that we keep.


class Program:
    """`load` it, `call` its functions, and `close` it. Raises SandboxError.

    `imports` names the image's optional modules that it may import. Once its Python is stopped, as
    by a time-out, each later call has the same fault.
    """

    def __init__(
        self, image: Image, source: Source, limits: Limits, imports: Iterable[str] = ()
    ) -> None:
        self._image, self._source, self._limits = image, source, limits
        self._history: list[tuple[int, str]] = []
        self._end: Fault | None = None
        self._instance = Instance(image, limits.memory_mb)
        given = source.name, source.text, dict(source.helpers), [*imports], limits.printed_bytes
        if fault := self._ask(_OUR_FUEL, "receive", given).fault:
            self.close()
            raise SandboxError(f"The sandbox did not take a file: {fault}.")

    def load(self, fuel: int, seed: str | None = None) -> Result:
        """Runs the file, with `random` seeded."""
        name, text, _ = self._source
        is_small = len(text) <= _MAX_PRECOMPILED_BYTES
        bytecode = _bytecode(self._image, name, text, self._limits.memory_mb) if is_small else b""
        return self._ask(fuel, "load", (secrets.token_hex() if seed is None else seed, bytecode))

    def call(self, fuel: int, function: str, *arguments: object) -> Result:
        """The arguments may be of any class that the image has. The answer comes as JSON's types.

        A dotted name is a function of the image, which gets the file's module before them.
        """
        return self._ask(fuel, "call", (function, *arguments))

    def close(self) -> None:
        self._instance.close()

    def _ask(self, fuel: int, method: str, arguments: tuple[object, ...]) -> Result:
        if self._end:
            return Result(None, self._end, "", "", 0)
        request = _request(fuel, method, arguments)
        if self._limits.printed_bytes:
            self._history.append((fuel, request))
        try:
            reply = self._instance.ask(fuel, request)
        except Stopped as stop:
            is_late = stop.fault.kind == "time-out"
            used = fuel if is_late else fuel - self._instance.fuel
            trace = self._repeat()
            self._end = stop.fault._replace(line=trace.slowest_line if is_late else trace.line)
            return Result(None, self._end, *self._cut(trace.printed, trace.errors), used)
        outcome, _, prints = reply.partition("\n")
        answer, fault = self._read_outcome(outcome)
        if fault and fault.exception == "MemoryError" and not fault.line:  # It had no traceback.
            fault = fault._replace(line=self._repeat().line)
        return Result(answer, fault, *self._read_prints(prints), fuel - self._instance.fuel)

    def _read_outcome(self, text: str) -> tuple[object, Fault | None]:
        limit = self._limits.answer_length + len('["answer", ]')
        if len(text) > (limit if text.startswith('["answer"') else _MAX_FAULT_LENGTH):
            return None, Fault("bad answer", message="an answer that is too long")
        with suppress(ValueError, RecursionError):
            match json.loads(text):
                case ["answer", answer] if len(text) <= limit:
                    return answer, None
                case ["exception" | "bad answer" as kind, int(line), str(name), str(message)]:
                    name, message = (_bytes(each).decode() for each in (name, message))
                    return None, Fault(kind, _line(line), name, message)
        return None, Fault("bad answer")

    def _read_prints(self, text: str) -> tuple[str, str]:
        if 0 < len(text) <= _PRINTS_A_BYTE * self._limits.printed_bytes:
            with suppress(ValueError, RecursionError):
                match json.loads(text):
                    case [str(printed), str(errors)]:
                        return self._cut(printed, errors)
        return "", ""

    def _cut(self, printed: str, errors: str) -> tuple[str, str]:
        """The start of one, and the end of the other, where a traceback is."""
        size = self._limits.printed_bytes
        start, end = _bytes(printed)[:size], _bytes(errors)[-size:]
        return start.decode(errors="ignore"), end.decode(errors="ignore")

    def _repeat(self) -> "Trace":
        """A stopped instance can tell nothing. But a program repeats, so we watch it run again."""
        trace = Trace(10 * self._limits.printed_bytes)
        if self._history:
            *earlier, last = self._history
            with closing(Instance(self._image, self._limits.memory_mb)) as again, suppress(Stopped):
                for fuel, request in (*earlier, (_OUR_FUEL, _request(0, "trace", ()))):
                    again.ask(fuel, request)
                trace.watch(again, *last)
        return trace


class Trace:
    """What one request printed, and where it went."""

    def __init__(self, printed_length: int) -> None:
        self.line = 0  # the last that it reached
        self.printed = self.errors = ""
        self._printed_length = printed_length
        self._fuel_by_line: Counter[int] = Counter()

    @property
    def slowest_line(self) -> int:
        return max(self._fuel_by_line, key=self._fuel_by_line.__getitem__, default=0)

    def watch(self, instance: Instance, fuel: int, request: str) -> None:
        left, reports = fuel, 0

        def listen(kind: str, text: str) -> None:
            nonlocal left, reports
            if (reports := reports + 1) > _MAX_REPORTS:
                left = 0
                raise WasmtimeError("too many reports")
            if kind == "line" and text.isdecimal():
                self._fuel_by_line[self.line] += left - instance.fuel
                self.line, left = _line(int(text[:9])), instance.fuel
            elif kind == "printed":
                self.printed = (self.printed + text)[: self._printed_length]
            else:
                self.errors = (self.errors + text)[-self._printed_length :]

        try:
            instance.ask(fuel, request, listen)
        except Stopped:
            self._fuel_by_line[self.line] += left


@lru_cache(maxsize=200)
def _bytecode(image: Image, name: str, text: bytes, memory_mb: int) -> bytes:
    """Empty unless the file compiles cleanly.

    It has an instance of its own, so a program uses the same fuel the first time as any other.
    """
    limits = Limits(memory_mb, answer_length=2 * _MAX_BYTECODE_BYTES, printed_bytes=0)
    with closing(Program(image, Source(name, text), limits)) as compiler:
        answer = compiler._ask(FUEL_A_SECOND, "precompile", ()).answer
    return bytes.fromhex(answer) if isinstance(answer, str) else b""


def _request(fuel: int, method: str, arguments: tuple[object, ...]) -> str:
    """Bytes as Latin-1, since wasmtime passes a string whole and a list one item at a time."""
    return pickle.dumps((fuel / FUEL_A_SECOND, method, arguments)).decode("latin-1")


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")  # JSON can spell half a character.


def _line(number: int) -> int:
    return int(number) if 0 < number <= _MAX_LINE else 0
