"""Where each user's strategy runs: a file in a process of its own, and Code in the sandbox."""

from functools import partial
from pathlib import Path

from games.common.text import printable
from games.trains.plugins.player import Runner
from games.trains.plugins.pool import Pool
from games.trains.plugins.printing import Printer
from games.trains.plugins.sandbox import Code

_MAX_LINE_LENGTH = 500


class Runners:
    """The runners of one tournament's plug-ins."""

    def __init__(self) -> None:
        self._printer = Printer()
        self._pool = Pool(self._printer)

    def start(self, plugin: Path | Code) -> Runner:
        if isinstance(plugin, Path):
            return self._pool.lend(plugin)
        from games.trains.plugins import advice, sandboxed  # Slow to import.

        listener = None if plugin.is_private else partial(self._show, plugin.name)
        if plugin.opt_out:
            return advice.Advising(plugin, listener, partial(self._printer.tell_once, plugin.name))
        return sandboxed.Sandboxed(plugin, listener)

    def close(self) -> None:
        self._pool.close()

    def _show(self, file: str, printed: str, errors: str) -> None:
        for line in (*printed.splitlines(), *errors.splitlines()):
            self._printer.show(file, printable(line, _MAX_LINE_LENGTH))
