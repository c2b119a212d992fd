"""A Player whose decisions are made by a user's strategy, which runs somewhere else."""

from collections.abc import Callable, Sequence
from typing import Protocol

from games.common.text import printable
from games.trains.cards import Cards
from games.trains.events import Fault
from games.trains.input.quoting import quote
from games.trains.map import Connection, Destination, Map
from games.trains.player import (
    ANSWER_SECONDS,
    MORE_CARDS,
    Action,
    Crashed,
    InvalidAnswer,
    PlayerState,
    TimedOut,
)
from games.trains.plugins.changes import change_to
from games.trains.rules import RuleSet

LOAD_SECONDS = 5.0  # longer than an answer's, because a library may be slow to import


class Runner(Protocol):
    """Runs a strategy file for one game: in a process, or in the sandbox."""

    name: str  # The file's.

    @property
    def work(self) -> float:
        """The seconds that the strategy has used."""

    def ask(self, seconds: float, request: str, *arguments: object) -> object:
        """Calls a method of its Host. Raises TimedOut, InvalidAnswer or Crashed."""

    def release(self, *, has_failed: bool) -> None: ...


class PluginPlayer:
    """Holds a runner from `setup` to `win`, or until it is closed.

    The seed, with the number of the game, is for the strategy's `random`.
    """

    _runner: Runner
    _connections: tuple[Connection, ...]
    _last: PlayerState | None  # that the strategy was shown

    def __init__(
        self, new_runner: Callable[[], Runner], proposal: Map, rules: RuleSet, seed: str | None
    ) -> None:
        self._new_runner = new_runner
        self._proposal = proposal
        self._rules = rules
        self._seed = seed
        self.work = 0.0  # The seconds that the strategy has used in its finished games.
        self._games = 0
        self._holds_runner = False

    def start(self) -> Map:
        return self._proposal

    def setup(self, game_map: Map, rails: int, cards: Cards) -> None:
        self._connections = game_map.connections
        self._last = None
        self._games += 1
        self._runner = self._new_runner()
        self._holds_runner = True
        try:
            self._runner.ask(LOAD_SECONDS, "load", self._seed and f"{self._seed}/{self._games}")
        except TimedOut as error:
            name = printable(self._runner.name)
            fault = Fault("slow to load", file=name, line=error.fault.line, number=LOAD_SECONDS)
            raise Crashed(fault) from error
        self._runner.ask(ANSWER_SECONDS, "setup", game_map, self._rules)

    def pick(self, offered: tuple[Destination, ...]) -> Sequence[Destination]:
        match self._runner.ask(ANSWER_SECONDS, "keep", offered):
            case list(kept):
                return [each for each, mark in zip(offered, kept, strict=False) if not mark]
        raise InvalidAnswer(Fault("not two kept"))

    def play(self, state: PlayerState) -> Action:
        change, self._last = change_to(state, self._last), state
        action = _as_action(self._runner.ask(ANSWER_SECONDS, "play", change))
        if isinstance(action, Connection) and action not in self._connections:
            # Made-up names will be stored and shown.
            return Connection(printable(action.first), printable(action.second), *action[2:])
        return action

    def more(self, cards: Cards) -> None:
        """The next state shows the cards."""

    def win(self, won: bool) -> None:
        self._release(has_failed=False)

    def end(self, won: bool) -> None:
        """A strategy is not told the result."""

    def close(self) -> None:
        self._release(has_failed=True)

    def _release(self, *, has_failed: bool) -> None:
        if self._holds_runner:
            self._holds_runner = False
            self.work += self._runner.work
            self._runner.release(has_failed=has_failed)


def _as_action(answer: object) -> Action:
    match answer:
        case [str(first), str(second), int(length), "blue" | "green" | "red" | "white" as colour]:
            return Connection(first, second, length, colour)
    if answer == MORE_CARDS:
        return MORE_CARDS
    raise InvalidAnswer(Fault("no move", quote(answer)))
