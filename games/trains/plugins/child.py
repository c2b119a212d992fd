"""The program that a plug-in runs in: `python -m games.trains.plugins.child FILE`.

Requests come pickled on standard input, each with its time limit. Each reply is a line of JSON,
since the parent must not unpickle what a plug-in could have written.
"""

import faulthandler
import json
import os
import pickle
import signal
import sys
import threading
from collections.abc import Sequence
from types import ModuleType
from typing import Any, BinaryIO

from games.trains.conduct import Misbehaved, as_action
from games.trains.map import Destination, Map
from games.trains.player import InvalidAnswer, PlayerState
from games.trains.rules import KEPT_DESTINATIONS, RuleSet
from games.trains.strategies import strategy_in
from games.trains.strategy import Strategy

_MODULE = "__plugin__"


class Host:
    """Plays one game after another with the strategy in a file. Its methods are the requests."""

    _kind: type[Strategy]
    _strategy: Strategy

    def __init__(self, file: str) -> None:
        self._file = file
        self._folder = os.path.dirname(file)  # noqa: PTH120 (pathlib would slow every start)
        sys.path.append(self._folder)  # last, so that a file named random.py hides nothing

    def ready(self) -> bool:
        """Forgets the last game. A thread that it left behind could still disturb the next."""
        for name, module in list(sys.modules.items()):
            if self._is_the_users(name, getattr(module, "__file__", None)):
                del sys.modules[name]
        return threading.active_count() == 1

    def load(self) -> None:
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = self._file
        with open(self._file, "rb") as source:  # noqa: PTH123
            exec(compile(source.read(), self._file, "exec"), vars(module))
        self._kind = strategy_in(module)

    def setup(self, game_map: Map, rules: RuleSet) -> None:
        self._strategy = self._kind(game_map, rules)

    def keep(self, offered: tuple[Destination, ...]) -> list[bool]:
        kept = self._strategy.keep(sorted(offered))
        if isinstance(kept, Sequence | set) and len(kept) == KEPT_DESTINATIONS:
            marks = [destination in kept for destination in offered]
            if sum(marks) == KEPT_DESTINATIONS:
                return marks
        raise InvalidAnswer(repr(kept), "A strategy must keep two of the destinations offered.")

    def play(self, state: PlayerState) -> object:
        action = self._strategy.play(state)
        try:
            return as_action(action)
        except Misbehaved as fault:
            rule = "A strategy must play MORE_CARDS or a Connection."
            raise InvalidAnswer(fault.sent, rule) from fault

    def reply(self, request: str, arguments: tuple[Any, ...]) -> str:
        try:
            return json.dumps(["answer", getattr(self, request)(*arguments)])
        except InvalidAnswer as fault:
            return json.dumps(["invalid", str(fault.sent)[:1000], fault.rule])
        except BaseException as error:  # noqa: BLE001 (sys.exit() is a crash like any other)
            return json.dumps(["crash", self._explain(error)])

    def _is_the_users(self, module: str, file: str | None) -> bool:
        """Whether the module was imported from the folder, and not from a .venv inside it."""
        place = f"{self._folder}{os.sep}{module.partition('.')[0]}"
        is_ours = module.partition(".")[0] == "games"
        return not is_ours and str(file).startswith((f"{place}.", place + os.sep))

    def _explain(self, error: BaseException) -> str:
        """Prints the traceback for the author, and sums it up for the record."""
        import traceback

        trace = error.__traceback__
        while trace and trace.tb_frame.f_globals is globals():
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace)
        lines = [n for f, n in traceback.walk_tb(trace) if f.f_code.co_filename == self._file]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename == self._file:
            lines, message = [error.lineno or 1], error.msg
        place = self._file.rpartition(os.sep)[2] + (f", line {lines[-1]}" if lines else "")
        return f"{place}: {type(error).__name__}{message and ': '}{message[:1000]}"


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    requests, replies = _private_pipes()
    host = Host(sys.argv[1])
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


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the pipes out of reach of `input` and `print`, even at the level of descriptors."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return pipes


if __name__ == "__main__":
    main()
