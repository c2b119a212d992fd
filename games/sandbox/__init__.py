"""Runs strangers' programs as Python in WebAssembly, with nothing of this machine in reach.

A caller uses `program.Program`. `runtime` hosts WebAssembly, `guest` is what runs inside it, and
`building` makes the component, once. This module holds only names, and is quick to import.
"""

from typing import Literal, NamedTuple

# Fuel counts WebAssembly's instructions. This much takes about a second.
FUEL_A_SECOND = 5_000_000_000
# The standard modules that a program can count on. They are imported before it starts.
MODULES = (
    "abc", "array", "bisect", "collections", "contextlib", "copy", "dataclasses", "datetime",
    "decimal", "enum", "fractions", "functools", "graphlib", "hashlib", "heapq", "itertools",
    "json", "logging", "math", "numbers", "operator", "os", "pathlib", "pprint", "queue", "random",
    "re", "statistics", "string", "sys", "textwrap", "time", "traceback", "types", "typing",
    "warnings",
)  # fmt: skip


class Image(NamedTuple):
    """The caller's own modules that are built into the sandbox, with all of ours that they import.

    Each image is built on its own, and again when one of these files changes.
    """

    modules: tuple[str, ...] = ()  # Imported before any program starts.
    optional: tuple[str, ...] = ()  # Only a program that is allowed one of these gets its code.


class Source(NamedTuple):
    name: str  # of the file
    text: bytes
    helpers: tuple[tuple[str, bytes], ...] = ()  # Modules that come with it, by name.


class Limits(NamedTuple):
    """Fuel is not here, since each call has its own."""

    memory_mb: int
    answer_length: int  # as JSON
    # Of each call's standard output, and of its standard error. With 0 nobody is reading, so no
    # time goes on finding the line at which a program was stopped.
    printed_bytes: int


class Fault(NamedTuple):
    """All of its text is the program's own."""

    kind: Literal["exception", "time-out", "stopped", "bad answer"]
    line: int = 0  # in the program's file, if it is known
    exception: str = ""
    message: str = ""


class Result(NamedTuple):
    answer: object  # None after a fault
    fault: Fault | None
    printed: str
    errors: str  # An exception's traceback comes last.
    fuel: int  # that was used


class SandboxError(Exception):
    """The sandbox or the machine has failed, and no program is to blame."""
