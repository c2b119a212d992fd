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

    def show(self, file: str, line: str) -> None:
        self._lines[file] += 1
        if self._lines[file] == LINES_SHOWN + 1:
            line = f"(Nothing is shown after the first {LINES_SHOWN:,} lines.)"
        elif self._lines[file] > LINES_SHOWN:
            return
        with suppress(OSError, ValueError):  # Nobody may be listening, and the pipe must drain.
            sys.stderr.write(f"{printable(file)}| {line}\n")
