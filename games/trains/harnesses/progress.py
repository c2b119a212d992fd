"""A line of progress on a terminal's standard error."""

import sys
import time

QUIET_SECONDS = 1.0  # A run that is over by then shows no progress.
REDRAW_SECONDS = 0.1


class ProgressLine:
    """One line that is written over, and wiped when it is closed."""

    def __init__(self) -> None:
        self._due = time.monotonic() + QUIET_SECONDS
        self._line = ""

    def show(self, text: str) -> None:
        if time.monotonic() >= self._due and sys.stderr.isatty():
            self._due = time.monotonic() + REDRAW_SECONDS
            self._line = text.ljust(len(self._line))
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)
