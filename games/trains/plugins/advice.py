"""Tells the user how to run a file outside the sandbox, when that could mend its failure."""

import re
from collections.abc import Callable
from typing import NamedTuple

from games.trains.events import Fault
from games.trains.player import Crashed, TimedOut
from games.trains.plugins.player import Runner
from games.trains.wording import OPT_OUT, SANDBOX_LACKS

# What Python raises when a module, a file or memory is missing.
_LACKING = {
    "ModuleNotFoundError", "ImportError", "FileNotFoundError", "PermissionError", "OSError",
    "MemoryError",
}  # fmt: skip
# For part of a module, an encoding or a thread, only Python's own message tells.
_LACKING_MESSAGE = re.compile(r"^module '|unknown encoding|can't start new thread")


def advice(opt_out: str) -> str:
    return OPT_OUT.format(opt_out=opt_out) + "."


class Advising(NamedTuple):
    """A `player.Runner` around one in the sandbox. `tell` also hears of time-outs."""

    runner: Runner
    opt_out: str
    tell: Callable[[str], None]

    @property
    def name(self) -> str:
        return self.runner.name

    @property
    def work(self) -> float:
        return self.runner.work

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        try:
            return self.runner.ask(seconds, request, *arguments)
        except TimedOut:
            self.tell(
                f"It ran out of time. Python is slower in the sandbox. {advice(self.opt_out)}"
            )
            raise
        except Crashed as crash:
            if not _may_lack_something(crash.fault):
                raise
            self.tell(f"{SANDBOX_LACKS}. {advice(self.opt_out)}")
            raise Crashed(crash.fault._replace(opt_out=self.opt_out)) from None

    def release(self, *, has_failed: bool) -> None:
        self.runner.release(has_failed=has_failed)


def _may_lack_something(fault: Fault) -> bool:
    is_known = fault.code == "python stopped" or fault.exception in _LACKING
    return is_known or bool(_LACKING_MESSAGE.search(fault.sent))
