"""Runs a user's strategy, next to its code: in a plug-in's process, or inside the sandbox.

Each reply is a line of JSON, since nobody may unpickle what the strategy could have written.
"""

import json
import os
import random
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from games.trains.conduct import Misbehaved, as_action
from games.trains.events import Fault
from games.trains.map import Destination, Map
from games.trains.player import InvalidAnswer, PlayerState
from games.trains.rules import KEPT_DESTINATIONS, RuleSet
from games.trains.strategies import strategy_in
from games.trains.strategy import Strategy

_MODULE = "__plugin__"
_FRAMES_SHOWN = 20


class Host:
    """Its methods are the requests. A subclass says where the file's text comes from."""

    file: str
    _kind: type[Strategy]
    _strategy: Strategy

    def source(self) -> bytes | str:
        raise NotImplementedError

    def load(self, seed: str | None) -> None:
        random.seed(seed)
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = self.file
        exec(compile(self.source(), self.file, "exec"), vars(module))
        self._kind = strategy_in(module)

    def setup(self, game_map: Map, rules: RuleSet) -> None:
        self._strategy = self._kind(game_map, rules)

    def keep(self, offered: tuple[Destination, ...]) -> list[bool]:
        kept = self._strategy.keep(sorted(offered))
        if isinstance(kept, Sequence | set) and len(kept) == KEPT_DESTINATIONS:
            marks = [destination in kept for destination in offered]
            if sum(marks) == KEPT_DESTINATIONS:
                return marks
        raise InvalidAnswer(Fault("not two kept", repr(kept)))

    def play(self, state: PlayerState) -> object:
        action = self._strategy.play(state)
        try:
            return as_action(action)
        except Misbehaved as failure:
            raise InvalidAnswer(Fault("no move", failure.fault.sent)) from failure

    def reply(self, request: str, arguments: tuple[Any, ...]) -> str:
        try:
            return json.dumps(["answer", getattr(self, request)(*arguments)])
        except InvalidAnswer as failure:
            return json.dumps(["invalid", failure.fault.code, failure.fault.sent[:1000]])
        except BaseException as error:  # noqa: BLE001 (sys.exit() is a crash like any other)
            return json.dumps(["crash", *self._explain(error)])

    def _explain(self, error: BaseException) -> tuple[str, int, str, str]:
        """Prints the traceback for the author. Returns the file, line, name and message."""
        import traceback

        trace = error.__traceback__
        while trace and trace.tb_frame.f_globals is globals():
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace, limit=-_FRAMES_SHOWN)
        lines = [n for f, n in traceback.walk_tb(trace) if f.f_code.co_filename == self.file]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename == self.file:
            lines, message = [error.lineno or 1], error.msg
        line = lines[-1] if lines else 0
        return self.file.rpartition(os.sep)[2], line, type(error).__name__, message[:1000]
