"""The calls and answers of the network protocol, as JSON values.

They are read with no leniency, except that the two cities of a pair may come in either order.
Each function that reads raises BadInput.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from games.trains.cards import Cards
from games.trains.events import Call
from games.trains.input import BadInput, Problem, quote, writing
from games.trains.input.entrants import is_course_name
from games.trains.input.limits import MAX_NAME_LENGTH
from games.trains.input.maps import read_map
from games.trains.input.problems import Report
from games.trains.input.reader import Reader, Standard
from games.trains.input.states import StateReader
from games.trains.map import Connection, Destination, Map
from games.trains.player import Action, PlayerState
from games.trains.rules import OFFERED_DESTINATIONS, RETURNED_DESTINATIONS

Shape = TypeVar("Shape")

_VOID = "void"


def call_to_json(call: Call, *arguments: object) -> list[object]:
    """A call of a Player's method. Only `start` has an argument that the method has not."""
    return [call, [True] if call == "start" else [*map(_to_json, arguments)]]


def call_from_json(value: object, game_map: Map | None) -> tuple[Call, tuple[Any, ...]]:
    """A Player's method and its arguments. The map is that of the last `setup`, if any."""
    match value:
        case ["start", [bool()]]:
            return "start", ()
        case ["setup", [new_map, rails, list(cards)]]:
            return "setup", (map_from_json(new_map), _rails(rails), _cards(cards))
        case ["pick", [offered]] if game_map:
            return "pick", (_destinations(offered, OFFERED_DESTINATIONS, game_map),)
        case ["play", [state]] if game_map:
            return "play", (player_state_from_json(state, game_map),)
        case ["more", [list(cards)]] if game_map:
            return "more", (_cards(cards),)
        case ["win", [bool(won)]] if game_map:
            return "win", (won,)
        case ["end", [bool(won)]]:
            return "end", (won,)
    calls = "a method with its arguments" if game_map else "a call of start, setup or end"
    raise _refusal(value, calls)


def answer_to_json(answer: object) -> object:
    """Whatever a Player's method returned."""
    return _VOID if answer is None else _to_json(answer)


def name_from_json(value: object, *, strict: bool = False) -> str:
    if not (isinstance(value, str) and 0 < len(value) <= MAX_NAME_LENGTH):
        raise _refusal(value, f"a name, as a string of 1 to {MAX_NAME_LENGTH} characters")
    if strict and not is_course_name(value):
        raise _refusal(value, "a name with only the letters A to Z")
    return value


def void_from_json(value: object) -> None:
    if value != _VOID:
        raise _refusal(value, quote(_VOID))


def map_from_json(value: object) -> Map:
    return _exactly(lambda reader: read_map(reader, value))


def returned_from_json(value: object) -> tuple[Destination, ...]:
    """Takes no map: handing back what was not offered is illegal, not malformed."""
    return _destinations(value, RETURNED_DESTINATIONS, None)


def action_from_json(value: object) -> Action:
    """Takes no map: claiming a connection that does not exist is illegal, not malformed."""
    return _exactly(lambda reader: StateReader(reader, None).action(value, "action"))


def player_state_from_json(value: object, game_map: Map) -> PlayerState:
    return _exactly(lambda reader: StateReader(reader, game_map).player_state(value))


def _to_json(value: object) -> object:
    match value:
        case Map():
            return writing.map_to_json(value)
        case PlayerState():
            return writing.player_state_to_json(value)
        case Connection():
            return writing.acquired_to_json(value)
        case list() | tuple():
            return [*map(_to_json, value)]
    return value


def _destinations(value: object, count: int, game_map: Map | None) -> tuple[Destination, ...]:
    def read(reader: Reader) -> tuple[Destination, ...]:
        row = reader.row(value, "", count, f"a list of {count} destinations") or []
        shapes = StateReader(reader, game_map)
        return tuple(filter(None, (shapes.destination(item, "destination") for item in row)))

    return _exactly(read)


def _rails(value: object) -> int:
    return _exactly(lambda reader: reader.whole_number(value, "rails", "a number of rails"))


def _cards(values: list[object]) -> Cards:
    return _exactly(lambda reader: tuple(filter(None, (reader.colour(v, "cards") for v in values))))


def _exactly(read: Callable[[Reader], Shape | None]) -> Shape:
    report = Report()
    return report.accept(read(Reader(report, "", Standard.REMOTE)))


def _refusal(value: object, expected: str) -> BadInput:
    return BadInput([Problem("", "", f"found {quote(value)}; expected {expected}")])
