"""Asks a user's strategy, next to its code: in a plug-in's process, or inside the sandbox.

Each outcome fits in JSON, since nobody may unpickle what the strategy could have written.
"""

from collections.abc import Sequence
from types import ModuleType

from games.trains.conduct import Misbehaved, as_action
from games.trains.events import Fault
from games.trains.map import Destination, Map
from games.trains.player import InvalidAnswer, PlayerState
from games.trains.plugins.changes import Change, changed
from games.trains.rules import KEPT_DESTINATIONS, RuleSet
from games.trains.strategies import strategy_in
from games.trains.strategy import Strategy


class Host:
    """Its methods are the requests."""

    module: ModuleType
    _kind: type[Strategy]
    _strategy: Strategy
    _state: PlayerState | None = None

    def find(self) -> None:
        self._kind = strategy_in(self.module)

    def setup(self, game_map: Map, rules: RuleSet) -> None:
        self._strategy = self._kind(game_map, rules)

    def keep(self, offered: tuple[Destination, ...]) -> list[bool]:
        kept = self._strategy.keep(sorted(offered))
        if isinstance(kept, Sequence | set) and len(kept) == KEPT_DESTINATIONS:
            marks = [destination in kept for destination in offered]
            if sum(marks) == KEPT_DESTINATIONS:
                return marks
        raise InvalidAnswer(Fault("not two kept", repr(kept)))

    def play(self, change: Change | PlayerState) -> object:
        self._state = changed(self._state, change)
        action = self._strategy.play(self._state)
        try:
            return as_action(action)
        except Misbehaved as failure:
            raise InvalidAnswer(Fault("no move", failure.fault.sent)) from failure

    def outcome(self, request: str, arguments: tuple[object, ...]) -> list[object]:
        """Raises whatever the strategy does."""
        try:
            return ["answer", getattr(self, request)(*arguments)]
        except InvalidAnswer as failure:
            return ["invalid", failure.fault.code, failure.fault.sent[:1000]]


_in_the_sandbox = Host()


def ask(module: ModuleType, request: str, arguments: tuple[object, ...]) -> list[object]:
    """What the sandbox calls."""
    _in_the_sandbox.module = module
    return _in_the_sandbox.outcome(request, arguments)
