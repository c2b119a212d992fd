"""Shows what users' strategies print."""

import sys
from collections import Counter
from contextlib import suppress

from games.common.text import printable

LINES_SHOWN = 1000  # of what each file prints in a tournament


class Printer:
    """Writes each file's first lines to standard error, after the file's name."""

    def __init__(self) -> None:
        self._lines: Counter[str] = Counter()
        self._told: set[tuple[str, str]] = set()

    def show(self, file: str, line: str) -> None:
        self._lines[file] += 1
        if self._lines[file] == LINES_SHOWN + 1:
            line = f"(Nothing is shown after the first {LINES_SHOWN:,} lines.)"
        elif self._lines[file] > LINES_SHOWN:
            return
        self._write(file, line)

    def tell_once(self, file: str, note: str) -> None:
        """A note of ours, which is shown however much the file has printed."""
        if (file, note) not in self._told:
            self._told.add((file, note))
            self._write(file, note)

    def _write(self, file: str, line: str) -> None:
        with suppress(OSError, ValueError):  # Nobody may be listening, and the pipe must drain.
            sys.stderr.write(f"{printable(file)}| {line}\n")
