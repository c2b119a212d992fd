"""A Player whose decisions are made by a plug-in, in a process of its own."""

from collections.abc import Sequence
from pathlib import Path

from games.trains.cards import Cards
from games.trains.input.quoting import printable, quote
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
from games.trains.plugins.pool import Pool
from games.trains.plugins.process import Process
from games.trains.rules import RuleSet

LOAD_SECONDS = 5.0  # longer than an answer's, because a library may be slow to import


class PluginPlayer:
    """Holds a process from `setup` to `win`, or until it is closed."""

    _process: Process
    _connections: tuple[Connection, ...]

    def __init__(self, file: Path, pool: Pool, proposal: Map, rules: RuleSet) -> None:
        self._file = file
        self._pool = pool
        self._proposal = proposal
        self._rules = rules
        self._holds_process = False

    def start(self) -> Map:
        return self._proposal

    def setup(self, game_map: Map, rails: int, cards: Cards) -> None:
        self._connections = game_map.connections
        self._process = self._pool.lend(self._file)
        self._holds_process = True
        try:
            self._process.ask(LOAD_SECONDS, "load")
        except TimedOut as error:
            name = printable(self._file.name)
            raise Crashed(f"{name} was still loading after {LOAD_SECONDS:g} s") from error
        self._process.ask(ANSWER_SECONDS, "setup", game_map, self._rules)

    def pick(self, offered: tuple[Destination, ...]) -> Sequence[Destination]:
        match self._process.ask(ANSWER_SECONDS, "keep", offered):
            case list(kept):
                return [each for each, mark in zip(offered, kept, strict=False) if not mark]
        raise InvalidAnswer("", "A strategy must keep two of the destinations offered.")

    def play(self, state: PlayerState) -> Action:
        action = _as_action(self._process.ask(ANSWER_SECONDS, "play", state))
        if isinstance(action, Connection) and action not in self._connections:
            # Made-up names will be stored and shown.
            return Connection(printable(action.first), printable(action.second), *action[2:])
        return action

    def more(self, cards: Cards) -> None:
        """The next state shows the cards."""

    def win(self, won: bool) -> None:
        self._holds_process = False
        self._pool.take_back(self._process)

    def end(self, won: bool) -> None:
        """The pool outlives its players."""

    def close(self) -> None:
        if self._holds_process:
            self._holds_process = False
            self._pool.discard(self._process)


def _as_action(answer: object) -> Action:
    match answer:
        case [str(first), str(second), int(length), "blue" | "green" | "red" | "white" as colour]:
            return Connection(first, second, length, colour)
    if answer == MORE_CARDS:
        return MORE_CARDS
    raise InvalidAnswer(quote(answer), "A strategy must play MORE_CARDS or a Connection.")
