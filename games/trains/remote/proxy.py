"""The server's stand-in for a client: a Player whose calls go over the wire."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar

from games.trains.cards import Cards
from games.trains.events import Call, Fault
from games.trains.input.problems import BadInput
from games.trains.map import Destination, Map
from games.trains.player import Action, Crashed, Failure, InvalidAnswer, PlayerState, TimedOut
from games.trains.remote import messages
from games.trains.remote.stream import BrokenStream
from games.trains.remote.wire import Wire

Answer = TypeVar("Answer")


class ProxyPlayer:
    def __init__(self, wire: Wire, seconds: float) -> None:
        self._wire = wire
        self._seconds = seconds

    @cached_property
    def proposal(self) -> Map | Exception:
        """The outcome of the `start` call. It is cached, so the call is sent only once."""
        try:
            return self._ask(messages.map_from_json, "start")
        except Failure as failure:
            return failure

    def start(self) -> Map:
        if isinstance(self.proposal, Exception):
            raise self.proposal
        return self.proposal

    def setup(self, game_map: Map, rails: int, cards: Cards) -> None:
        self._ask(messages.void_from_json, "setup", game_map, rails, cards)

    def pick(self, offered: tuple[Destination, ...]) -> Sequence[Destination]:
        return self._ask(messages.returned_from_json, "pick", offered)

    def play(self, state: PlayerState) -> Action:
        return self._ask(messages.action_from_json, "play", state)

    def more(self, cards: Cards) -> None:
        self._ask(messages.void_from_json, "more", cards)

    def win(self, won: bool) -> None:
        self._ask(messages.void_from_json, "win", won)

    def end(self, won: bool) -> None:
        self._ask(messages.void_from_json, "end", won)

    def close(self) -> None:
        """Hanging up tells the client that it is out."""
        self._wire.close()

    def _ask(self, read: Callable[[object], Answer], call: Call, *arguments: object) -> Answer:
        try:
            # Sending has a limit of its own, for a client that has stopped reading.
            self._wire.send(messages.call_to_json(call, *arguments), self._seconds)
            answer = self._wire.receive(self._seconds)
        except BrokenStream as error:
            fault = Fault("broken stream", self._wire.unfinished(), detail=str(error))
            raise InvalidAnswer(fault) from error
        except TimeoutError as error:
            raise TimedOut(self._wire.unfinished()) from error
        except OSError as error:
            raise Crashed(Fault("disconnected", self._wire.unfinished())) from error
        try:
            return read(answer)
        except BadInput as refusal:
            fault = Fault("wrong form", json.dumps(answer), detail=str(refusal.problems[0]))
            raise InvalidAnswer(fault) from refusal
