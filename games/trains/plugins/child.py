"""The program that a plug-in runs in: `python -m games.trains.plugins.child FILE`.

Requests come pickled on standard input, each with its time limit.
"""

import faulthandler
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn

from games.trains.plugins.host import Host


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

    def source(self) -> bytes:
        with open(self.file, "rb") as file:  # noqa: PTH123
            return file.read()

    def _is_the_users(self, module: str, file: str | None) -> bool:
        """Whether the module was imported from the folder, and not from a .venv inside it."""
        place = f"{self._folder}{os.sep}{module.partition('.')[0]}"
        is_ours = module.partition(".")[0] == "games"
        return not is_ours and str(file).startswith((f"{place}.", place + os.sep))


def serve(reply_to: Callable[[str, tuple[Any, ...]], str]) -> NoReturn:
    """Answers the parent's requests until it has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    requests, replies = _private_pipes()
    while True:
        try:
            seconds, request, arguments = pickle.load(requests)
            # This timer needs neither the interpreter's lock nor a living parent, so it ends
            # any loop. It also shows the author where the plug-in was stuck.
            faulthandler.dump_traceback_later(seconds, exit=True, file=2)
            reply = reply_to(request, arguments)
            faulthandler.cancel_dump_traceback_later()
            replies.write(reply.encode() + b"\n")
            replies.flush()
        except (EOFError, OSError, pickle.UnpicklingError):
            os._exit(0)  # The parent has gone. Do not wait for the plug-in's threads.


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the pipes out of reach of `input` and `print`, even at the level of descriptors."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return pipes


if __name__ == "__main__":
    serve(FileHost(sys.argv[1]).reply)
