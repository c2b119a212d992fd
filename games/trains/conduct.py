"""Calling players without trusting them.

Only the call itself is guarded, so a bug of ours is never recorded as a player's misbehaviour.
"""

import reprlib
from collections.abc import Callable, Sequence
from typing import TypeVar, TypeVarTuple

from games.trains.events import Call, Ejected, Fault
from games.trains.map import Connection, Destination, Map
from games.trains.player import MORE_CARDS, Action, InvalidAnswer, TimedOut
from games.trains.rules import RETURNED_DESTINATIONS, TURN_RULE

SENT_LIMIT = 200  # characters of a bad answer that are kept for the record

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Misbehaved(Exception):
    """A player failed in a call, and must go out."""

    def __init__(self, call: Call, kind: Fault, sent: str, rule: str) -> None:
        super().__init__(call, kind, sent, rule)
        self.call = call
        self.kind = kind
        self.sent = sent
        self.rule = rule

    def ejection(self, player: str, turn: int = 0) -> Ejected:
        return Ejected(player, self.call, turn, self.kind, _shorten(self.sent), self.rule)


def ask(call: Call, method: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
    """Call one of a player's methods. Raises Misbehaved."""
    try:
        return method(*arguments)
    except Exception as error:
        raise failure_in(call, error) from error


def failure_in(call: Call, error: Exception) -> Misbehaved:
    if isinstance(error, InvalidAnswer):
        return Misbehaved(call, "invalid answer", error.sent, error.rule)
    if isinstance(error, TimedOut):
        return Misbehaved(call, "time-out", error.sent, "A player must answer every call in time.")
    rule = "A player must answer every call without crashing."
    return Misbehaved(call, "crash", _show(error), rule)


def as_map(answer: object) -> Map:
    if isinstance(answer, Map):
        return answer
    raise _invalid("start", answer, "A player must answer the start of a tournament with a map.")


def as_returned_destinations(answer: object) -> Sequence[Destination]:
    if (
        isinstance(answer, tuple | list)
        and len(answer) == RETURNED_DESTINATIONS
        and all(isinstance(each, Destination) for each in answer)
    ):
        return answer
    raise _invalid("pick", answer, "A player must hand back exactly three destinations.")


def as_action(answer: object) -> Action:
    if answer is MORE_CARDS or (isinstance(answer, str) and answer == MORE_CARDS):
        return MORE_CARDS
    if isinstance(answer, Connection):
        first, second, length, colour = answer
        if type(first) is type(second) is type(colour) is str and type(length) is int:
            return answer
    raise _invalid("play", answer, TURN_RULE)


def _invalid(call: Call, answer: object, rule: str) -> Misbehaved:
    return Misbehaved(call, "invalid answer", _show(answer), rule)


def _show(value: object) -> str:
    """Unlike repr, this survives a value that is huge or whose own repr fails."""
    printer = reprlib.Repr()
    printer.maxstring = printer.maxother = SENT_LIMIT
    return printer.repr(value)


def _shorten(text: str) -> str:
    return text if len(text) <= SENT_LIMIT else text[: SENT_LIMIT - 1] + "…"
