"""Calling players without trusting them.

Only the call itself is guarded, so a bug of ours is never recorded as a player's misbehaviour.
"""

import reprlib
from collections.abc import Callable, Sequence
from typing import TypeVar, TypeVarTuple

from games.trains.events import MAX_SENT_LENGTH, Call, Ejected, Fault, FaultCode
from games.trains.map import Connection, Destination, Map
from games.trains.player import MORE_CARDS, Action, Crashed, Failure, InvalidAnswer
from games.trains.rules import RETURNED_DESTINATIONS

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Misbehaved(Exception):
    """A player failed in a call, and must go out."""

    def __init__(self, call: Call, error: Exception) -> None:
        super().__init__(call, error)
        failure = error if isinstance(error, Failure) else Crashed(Fault("exception", _show(error)))
        self.call, self.kind, self.fault = call, failure.kind, failure.fault

    def ejection(self, player: str, turn: int = 0) -> Ejected:
        sent = self.fault.sent[: MAX_SENT_LENGTH + 1]  # One more shows that it was cut.
        return Ejected(player, self.call, turn, self.kind, self.fault._replace(sent=sent))


def ask(call: Call, method: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
    """Call one of a player's methods. Raises Misbehaved."""
    try:
        return method(*arguments)
    except Exception as error:
        raise Misbehaved(call, error) from error


def as_map(answer: object) -> Map:
    if isinstance(answer, Map):
        return answer
    raise _invalid("start", answer, "no map")


def as_returned_destinations(answer: object) -> Sequence[Destination]:
    if (
        isinstance(answer, tuple | list)
        and len(answer) == RETURNED_DESTINATIONS
        and all(isinstance(each, Destination) for each in answer)
    ):
        return answer
    raise _invalid("pick", answer, "not three returned")


def as_action(answer: object) -> Action:
    if answer is MORE_CARDS or (isinstance(answer, str) and answer == MORE_CARDS):
        return MORE_CARDS
    if isinstance(answer, Connection):
        first, second, length, colour = answer
        if type(first) is type(second) is type(colour) is str and type(length) is int:
            return answer
    raise _invalid("play", answer, "no action")


def _invalid(call: Call, answer: object, code: FaultCode) -> Misbehaved:
    return Misbehaved(call, InvalidAnswer(Fault(code, _show(answer))))


def _show(value: object) -> str:
    """Unlike repr, this survives a value that is huge or whose own repr fails."""
    printer = reprlib.Repr()
    printer.maxstring = printer.maxother = MAX_SENT_LENGTH
    return printer.repr(value)
