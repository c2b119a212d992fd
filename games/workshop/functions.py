"""Loads a beginner's file of plain functions in the sandbox, and calls them. No Django.

Whatever goes wrong in the file becomes a `Finding`, which `mistakes.say` words.
"""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, NamedTuple, Self, TypeVar, TypeVarTuple

from games.common import processes
from games.common.text import nearest
from games.sandbox import FUEL_A_SECOND, Limits, Result, Source
from games.workshop import mistakes
from games.workshop.exercise import Exercise, Finding

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_INSIDE, _CHANCE = "games.workshop.inside", "games.sandbox.chance"
IMAGE = Exercise.image
MAX_SECONDS = 2  # to load a file, and for a call unless the caller allows more
_LIMITS = Limits(memory_mb=128, answer_length=2_000_000, printed_bytes=2000)


class Reply(NamedTuple):
    value: object = None  # In JSON's types. None unless it is a number, a text or a list of those.
    shown: str = ""  # as Python shows it
    line: int = 0  # of the `return`
    problem: Finding | None = None
    printed: str = ""
    seconds: float = 0  # They are counted in fuel, so they repeat.


class Function:
    """One function of a file, in a fresh Python. Use it in `with`. Raises SandboxError."""

    load_seconds: ClassVar[float] = MAX_SECONDS

    def __init__(
        self, source: Source, name: str, parameters: Sequence[str], seed: str = ""
    ) -> None:
        from games.sandbox.program import Program  # Slow to import, and only a child needs it.

        self.name = name
        self.line = 0  # of its `def`
        self.program = Program(IMAGE, source, _LIMITS)
        self._parameters = parameters
        self.load(seed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.program.close()

    def load(self, seed: str) -> None:
        """Runs the file, with chance and the clock fixed by the seed. A new one has done so."""
        self.program.call(FUEL_A_SECOND, f"{_CHANCE}.fix_chance", seed)
        loaded = self.program.load(int(self.load_seconds * FUEL_A_SECOND), seed)
        self.printed, self.seconds = loaded.printed, loaded.fuel / FUEL_A_SECOND
        self.problem = _problem(loaded) or self._find(self._parameters)

    def call(self, *arguments: object, seconds: float = MAX_SECONDS) -> Reply:
        """After a time-out, each later call has the same problem."""
        reply = self._ask(seconds, "call", self.name, *arguments)
        match reply.value:
            case _ if reply.problem:
                return reply
            case [None, "None", _]:
                code = "printed, not returned" if reply.printed else "no return"
                problem = Finding(code, {"name": self.name}, self.line)
                return reply._replace(value=None, shown="None", line=self.line, problem=problem)
            case [value, str(shown), int(line)]:
                return reply._replace(value=value, shown=shown[:200], line=line or self.line)
        return Reply(problem=Finding("stopped"))

    def call_helper(self, function: str, *arguments: object, seconds: float) -> Reply:
        """Calls `module.name` of one of the source's helpers, with the file's module first.

        The file can reach that helper, so check the value as if the file had made it.
        """
        return self._ask(seconds, "call_helper", function, *arguments)

    def _find(self, parameters: Sequence[str]) -> Finding | None:
        reply = self._ask(MAX_SECONDS, "find", self.name, len(parameters))
        facts = {"name": self.name, "parameters": ", ".join(parameters)}
        match reply.value:
            case {"line": int(line), "fits": fits}:
                self.line = line
                return None if fits else Finding("wrong signature", facts, line)
            case {"others": dict(others)}:
                found = nearest(self.name, (n for n in others if not n.startswith("test")))
                if found and isinstance(line := others[found], int):
                    return Finding("misnamed function", facts | {"found": found}, line)
        return reply.problem or Finding("no function", facts)

    def _ask(self, seconds: float, function: str, *arguments: object) -> Reply:
        fuel = max(1, int(seconds * FUEL_A_SECOND))
        result = self.program.call(fuel, f"{_INSIDE}.{function}", *arguments)
        used = result.fuel / FUEL_A_SECOND
        return Reply(result.answer, "", 0, _problem(result), result.printed, used)


def in_child(
    function: Callable[[*Ts], T], *arguments: *Ts, heartbeat: processes.Heartbeat = lambda: None
) -> T:
    """As `processes.call`, for a function that uses the sandbox."""
    from games.sandbox import building  # Slow to import.

    return processes.call(_run, building.folder(), function, arguments, heartbeat=heartbeat)


def _run(sandbox: Path, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    from games.sandbox.engine import on_large_stack

    os.environ["GAMESITE_SANDBOX_DIR"] = str(sandbox)  # A child has none of our environment.
    return on_large_stack(function, *arguments)


def _problem(result: Result) -> Finding | None:
    return mistakes.from_fault(result.fault, result.errors) if result.fault else None
