"""Tells the user how to run a file outside the sandbox, when that could mend its failure."""

import re
from collections.abc import Callable
from typing import NamedTuple

from games.common.text import printable
from games.trains.conduct import SENT_LIMIT
from games.trains.player import Crashed, TimedOut
from games.trains.plugins.player import Runner

# How a crash reads when a module, a file, a thread or memory is missing.
_LACKING = re.compile(
    r": (ModuleNotFound|Import|FileNotFound|Permission|OS|Memory)Error\b"
    r"|: AttributeError: module |unknown encoding|can't start new thread|stopped Python itself"
)


def advice(opt_out: str) -> str:
    return f"If you trust the file, {opt_out}."


class Advising(NamedTuple):
    """A `player.Runner` around one in the sandbox. `tell` also hears of time-outs."""

    runner: Runner
    opt_out: str
    tell: Callable[[str], None]

    @property
    def name(self) -> str:
        return self.runner.name

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        try:
            return self.runner.ask(seconds, request, *arguments)
        except TimedOut:
            self.tell(
                f"It ran out of time. Python is slower in the sandbox. {advice(self.opt_out)}"
            )
            raise
        except Crashed as crash:
            if not _LACKING.search(str(crash)):
                raise
            note = f"It may need more than the sandbox has. {advice(self.opt_out)}"
            self.tell(note)
            reason = printable(str(crash), SENT_LIMIT - len(note) - len(". "))
            raise Crashed(f"{reason}. {note.removesuffix('.')}") from None  # It will be quoted.

    def release(self, *, has_failed: bool) -> None:
        self.runner.release(has_failed=has_failed)
