"""Single values that another program sent, already parsed, and read with no leniency.

Only the two cities of a pair may come in either order. Each function raises BadInput.
"""

from collections.abc import Callable
from typing import TypeVar

from games.trains.formats.maps import read_map
from games.trains.formats.problems import Report
from games.trains.formats.reader import Reader, Standard
from games.trains.formats.states import StateReader
from games.trains.map import Destination, Map
from games.trains.player import Action, PlayerState

Shape = TypeVar("Shape")


def map_from_json(value: object) -> Map:
    return _exactly(lambda reader: read_map(reader, value))


def destination_from_json(value: object) -> Destination:
    return _exactly(lambda reader: StateReader(reader, None).destination(value, "destination"))


def action_from_json(value: object) -> Action:
    """Takes no map: claiming a connection that does not exist is illegal, not malformed."""
    return _exactly(lambda reader: StateReader(reader, None).action(value, "action"))


def player_state_from_json(value: object, game_map: Map) -> PlayerState:
    return _exactly(lambda reader: StateReader(reader, game_map).player_state(value))


def _exactly(read: Callable[[Reader], Shape | None]) -> Shape:
    report = Report()
    return report.accept(read(Reader(report, "", Standard.REMOTE)))
