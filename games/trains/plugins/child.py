"""The program that a plug-in runs in: `python -m games.trains.plugins.child FILE`.

Requests come pickled on standard input, each with its time limit.
"""

import faulthandler
import json
import os
import pickle
import random
import signal
import sys
import threading
from types import ModuleType
from typing import Any, NoReturn

from games.common.pipes import private_pipes
from games.trains.plugins.host import Host

_MODULE = "__plugin__"
_FRAMES_SHOWN = 20


class FileHost(Host):
    """Plays one game after another with the strategy in a file."""

    def __init__(self, file: str) -> None:
        self.file = file
        self._folder = os.path.dirname(file)  # noqa: PTH120 (pathlib would slow every start)
        sys.path.append(self._folder)  # last, so that a file named random.py hides nothing

    def ready(self) -> bool:
        """Forgets the last game. A thread that it left behind could still disturb the next."""
        for name, module in list(sys.modules.items()):
            if self._is_the_users(name, getattr(module, "__file__", None)):
                del sys.modules[name]
        return threading.active_count() == 1

    def load(self, seed: str | None) -> None:
        random.seed(seed)
        self.module = sys.modules[_MODULE] = ModuleType(_MODULE)
        self.module.__file__ = self.file
        with open(self.file, "rb") as file:  # noqa: PTH123
            source = file.read()
        exec(compile(source, self.file, "exec"), vars(self.module))
        self.find()

    def reply(self, request: str, arguments: tuple[Any, ...]) -> str:
        try:
            return json.dumps(self.outcome(request, arguments))
        except BaseException as error:  # noqa: BLE001 (sys.exit() is a crash like any other)
            return json.dumps(["crash", *self._explain(error)])

    def _explain(self, error: BaseException) -> tuple[str, int, str, str]:
        """Prints the traceback for the author. Returns the file, line, name and message."""
        import traceback

        trace = error.__traceback__
        while trace and trace.tb_frame.f_globals.get("__name__") in (__name__, Host.__module__):
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace, limit=-_FRAMES_SHOWN)
        lines = [n for f, n in traceback.walk_tb(trace) if f.f_code.co_filename == self.file]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename == self.file:
            lines, message = [error.lineno or 1], error.msg
        line = lines[-1] if lines else 0
        return self.file.rpartition(os.sep)[2], line, type(error).__name__, message[:1000]

    def _is_the_users(self, module: str, file: str | None) -> bool:
        """Whether the module was imported from the folder, and not from a .venv inside it."""
        place = f"{self._folder}{os.sep}{module.partition('.')[0]}"
        is_ours = module.partition(".")[0] == "games"
        return not is_ours and str(file).startswith((f"{place}.", place + os.sep))


def serve(host: FileHost) -> NoReturn:
    """Answers the parent's requests until it has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    requests, replies = private_pipes()
    while True:
        try:
            seconds, request, arguments = pickle.load(requests)
            # This timer needs neither the interpreter's lock nor a living parent, so it ends
            # any loop. It also shows the author where the plug-in was stuck.
            faulthandler.dump_traceback_later(seconds, exit=True, file=2)
            reply = host.reply(request, arguments)
            faulthandler.cancel_dump_traceback_later()
            replies.write(reply.encode() + b"\n")
            replies.flush()
        except (EOFError, OSError, pickle.UnpicklingError):
            os._exit(0)  # The parent has gone. Do not wait for the plug-in's threads.


if __name__ == "__main__":
    serve(FileHost(sys.argv[1]))
