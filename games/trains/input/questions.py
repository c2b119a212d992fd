"""Reads the inputs of xmap, xlegal, xstrategy and xvisualize, and a person's answer."""

from games.common.text import counted
from games.trains.input.maps import read_map
from games.trains.input.problems import Problem, Report
from games.trains.input.reader import Reader, Standard
from games.trains.input.sources import Source, load
from games.trains.input.states import StateReader
from games.trains.map import Connection, Destination, Map
from games.trains.player import Action, PlayerState


class Question:
    """A map, and the values that ask something about it. Each method raises BadInput."""

    def __init__(self, source: Source, *, strict: bool = False) -> None:
        self._report = Report()
        self._reader = Reader(self._report, source.name, Standard.for_files(strict=strict))
        self._data = source.data

    @property
    def notices(self) -> tuple[Problem, ...]:
        return self._report.notices

    def xmap(self) -> tuple[Map, str, str]:
        """The cities are as given: in either order, and perhaps the same."""
        first, second, value = self._values("a city's name", "another city's name", "a map")
        game_map, states = self._map(value)
        one, other = states.city(first, "first city"), states.city(second, "second city")
        accept = self._report.accept
        return accept(game_map), accept(one), accept(other)

    def xlegal(self) -> tuple[Map, PlayerState, Connection]:
        values = self._values("a map", "a player's state", "a connection")
        game_map, states = self._map(values[0])
        state, connection = states.player_state(values[1]), states.acquired(values[2], "connection")
        accept = self._report.accept
        return accept(game_map), accept(state), accept(connection)

    def xstrategy(self) -> tuple[Map, PlayerState]:
        values = self._values("a map", "a player's state")
        game_map, states = self._map(values[0])
        state = self._report.accept(states.player_state(values[1]))
        return self._report.accept(game_map), state

    def xvisualize(self) -> Map:
        return self._report.accept(read_map(self._reader, *self._values("a map")))

    def action(self) -> Action:
        [value] = self._values("an action")
        return self._report.accept(StateReader(self._reader, None).action(value, ""))

    def returned_destinations(self) -> list[Destination]:
        [value] = self._values("the destinations to hand back")
        states = StateReader(self._reader, None)
        items = self._reader.items(value, "", "a list of the destinations to hand back")
        destinations = [states.destination(item, place) for place, item in items]
        return self._report.accept([*filter(None, destinations)])

    def _values(self, *wanted: str) -> list[object]:
        values = load(self._reader, self._data)
        if values is not None and len(values) == len(wanted):
            return values
        if values is not None:
            fault = (
                "a value is missing" if len(values) < len(wanted) else "there are too many values"
            )
            found, expected = counted(len(values), "value"), ", then ".join(wanted)
            self._reader.refuse("", f"{fault}: found {found}; expected {len(wanted)}: {expected}")
        return self._report.accept(values)

    def _map(self, value: object) -> tuple[Map | None, StateReader]:
        """Nothing is checked against a faulty map, which would only repeat its faults."""
        before = self._report.problem_count
        game_map = read_map(self._reader, value)
        is_sound = self._report.problem_count == before
        return game_map, StateReader(self._reader, game_map if is_sound else None)
