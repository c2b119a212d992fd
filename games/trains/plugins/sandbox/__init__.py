"""Runs strangers' strategies as Python in WebAssembly, with nothing of this machine in reach.

`runner` is the parent's side, `runtime` the child process that hosts WebAssembly, and `guest` what
runs inside it. `building` makes the component, once.
"""

from typing import NamedTuple

from games.trains.plugins.coding import to_utf8

BOT_FILE = "bot.py"
MEMORY_MB = 128
# Fuel counts WebAssembly's instructions. This much takes about a second.
FUEL_A_SECOND = 5_000_000_000
GAME_SECONDS = 10  # for all of a player's decisions in one game
PRINTED_BYTES = 2000  # that are kept of each decision
# The standard modules that a strategy can count on. The component has no files to import from.
MODULES = (
    "abc", "array", "bisect", "collections", "contextlib", "copy", "dataclasses", "datetime",
    "decimal", "enum", "fractions", "functools", "graphlib", "hashlib", "heapq", "itertools",
    "json", "logging", "math", "numbers", "operator", "os", "pathlib", "pprint", "queue", "random",
    "re", "statistics", "string", "sys", "textwrap", "time", "traceback", "types", "typing",
    "warnings",
)  # fmt: skip


class Code(NamedTuple):
    """A strategy file that may run only in the sandbox."""

    name: str  # of the file
    source: bytes
    helpers: tuple[tuple[str, bytes], ...] = ()  # The modules that it may import, by name.
    opt_out: str = ""  # How its user can run it outside, such as "add --no-sandbox".
    is_private: bool = (
        False  # Whether to keep what it prints or raises from a tournament's viewers.
    )

    @classmethod
    def of(cls, text: str) -> "Code":
        """A bot that was written in the browser."""
        return cls(BOT_FILE, to_utf8(text), is_private=True)
