"""Tells the user how to run a file outside the sandbox, when that could mend its failure."""

import re
from collections.abc import Callable

from games.trains.events import Fault
from games.trains.player import Crashed, TimedOut
from games.trains.plugins.sandbox import Code
from games.trains.plugins.sandboxed import Listener, Sandboxed
from games.trains.wording import OPT_OUT, SANDBOX_LACKS

# What Python raises when a module, a file or memory is missing.
_LACKING = {
    "ModuleNotFoundError", "ImportError", "FileNotFoundError", "PermissionError", "OSError",
    "MemoryError",
}  # fmt: skip
# For part of a module, an encoding or a thread, only Python's own message tells.
_LACKING_MESSAGE = re.compile(r"^module '|unknown encoding|can't start new thread")


class Advising(Sandboxed):
    """For a file that its user can run outside. `tell` gets the advice, also after a time-out."""

    def __init__(self, code: Code, listener: Listener | None, tell: Callable[[str], None]) -> None:
        super().__init__(code, listener)
        self._opt_out, self._tell = code.opt_out, tell
        self._advice = OPT_OUT.fill(opt_out=code.opt_out)

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        try:
            return super().ask(seconds, request, *arguments)
        except TimedOut:
            self._tell(f"It ran out of time. Python is slower in the sandbox. {self._advice}.")
            raise
        except Crashed as crash:
            if not _may_lack_something(crash.fault):
                raise
            self._tell(f"{SANDBOX_LACKS}. {self._advice}.")
            raise Crashed(crash.fault._replace(opt_out=self._opt_out)) from None


def _may_lack_something(fault: Fault) -> bool:
    is_known = fault.code == "python stopped" or fault.exception in _LACKING
    return is_known or bool(_LACKING_MESSAGE.search(fault.sent))
