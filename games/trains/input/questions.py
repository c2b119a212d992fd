"""The inputs of the commands that answer one question about a map. Each reader raises BadInput."""

from collections.abc import Sequence
from typing import NamedTuple

from games.trains.english import counted, listing
from games.trains.input.maps import read_map
from games.trains.input.problems import BadInput, Problem, Report
from games.trains.input.reader import Reader, Standard
from games.trains.input.sources import Source, load
from games.trains.input.states import StateReader
from games.trains.map import Connection, Map
from games.trains.player import PlayerState


class XmapInput(NamedTuple):
    """The cities are as given: in either order, and perhaps the same."""

    first: str
    second: str
    map: Map
    notices: tuple[Problem, ...]


class XlegalInput(NamedTuple):
    map: Map
    state: PlayerState
    connection: Connection
    notices: tuple[Problem, ...]


class XstrategyInput(NamedTuple):
    map: Map
    state: PlayerState
    notices: tuple[Problem, ...]


class XvisualizeInput(NamedTuple):
    map: Map
    notices: tuple[Problem, ...]


def read_xmap(source: Source, *, strict: bool = False) -> XmapInput:
    reader, values = _open(source, strict, ["a city's name", "another city's name", "a map"])
    game_map, states = _read_map(reader, values[2])
    first, second = states.city(values[0], "first city"), states.city(values[1], "second city")
    accept = reader.report.accept
    return XmapInput(accept(first), accept(second), accept(game_map), reader.report.notices)


def read_xlegal(source: Source, *, strict: bool = False) -> XlegalInput:
    reader, values = _open(source, strict, ["a map", "a player's state", "a connection"])
    game_map, states = _read_map(reader, values[0])
    state, connection = states.player_state(values[1]), states.acquired(values[2], "connection")
    accept = reader.report.accept
    return XlegalInput(accept(game_map), accept(state), accept(connection), reader.report.notices)


def read_xstrategy(source: Source, *, strict: bool = False) -> XstrategyInput:
    reader, values = _open(source, strict, ["a map", "a player's state"])
    game_map, states = _read_map(reader, values[0])
    state = states.player_state(values[1])
    accept = reader.report.accept
    return XstrategyInput(accept(game_map), accept(state), reader.report.notices)


def read_xvisualize(source: Source, *, strict: bool = False) -> XvisualizeInput:
    reader, values = _open(source, strict, ["a map"])
    game_map = reader.report.accept(read_map(reader, values[0]))
    return XvisualizeInput(game_map, reader.report.notices)


def _open(source: Source, strict: bool, wanted: Sequence[str]) -> tuple[Reader, list[object]]:
    """A reader for the source, and exactly as many values as are wanted."""
    reader = Reader(Report(), source.name, Standard.for_files(strict=strict))
    values = load(reader, source.data)
    if values is not None and len(values) == len(wanted):
        return reader, values
    if values is not None:
        fault = "a value is missing" if len(values) < len(wanted) else "there are too many values"
        expected = f"{len(wanted)}: {listing(wanted, 'and then')}"
        reader.refuse("", f"{fault}: found {counted(len(values), 'value')}; expected {expected}")
    raise BadInput(reader.report.problems)


def _read_map(reader: Reader, value: object) -> tuple[Map | None, StateReader]:
    """Nothing is checked against a faulty map, which would only echo its faults."""
    before = reader.report.problem_count
    game_map = read_map(reader, value)
    is_sound = reader.report.problem_count == before
    return game_map, StateReader(reader, game_map if is_sound else None)
