"""Reading a Destination, an Acquired, an Action and a PlayerState."""

from games.trains.cards import Hand
from games.trains.input.maps import ordered_pair, read_known_city, read_length
from games.trains.input.quoting import quote
from games.trains.input.reader import Reader
from games.trains.map import Colour, Connection, Destination, Destinations, Map
from games.trains.player import MORE_CARDS, Action, PlayerState

_DESTINATION_KEYS = ("destination1", "destination2")
_OWN_KEYS = (*_DESTINATION_KEYS, "rails", "cards", "acquired")
_ACQUIRED = 'a connection such as ["Elko", "Reno", "red", 3]'


class StateReader:
    """Reads the shapes that name cities. Given a map, it checks that they fit it."""

    def __init__(self, reader: Reader, game_map: Map | None) -> None:
        self._reader = reader
        self._cities = game_map and {city.name for city in game_map.cities}
        self._connections = game_map and set(game_map.connections)
        self._destinations = game_map and Destinations(game_map)

    def city(self, value: object, place: str) -> str | None:
        return read_known_city(self._reader, value, place, self._cities)

    def destination(self, value: object, place: str) -> Destination | None:
        row = self._reader.row(value, place, 2, 'a destination such as ["Elko", "Reno"]')
        if not row or not (pair := self._pair(row, place)):
            return None
        if self._destinations is not None and not self._destinations.joins(*pair):
            self._reader.expected(place, "two cities that a path on the map joins", value)
            return None
        return Destination(*pair)

    def acquired(self, value: object, place: str) -> Connection | None:
        """A connection between known cities; whether the map has it is for the rules to say."""
        if not (row := self._reader.row(value, place, 4, _ACQUIRED)):
            return None
        pair = self._pair(row, place)
        colour = self._reader.colour(row[2], place)
        length = read_length(self._reader, row[3], place)
        return Connection(*pair, length, colour) if pair and colour and length else None

    def action(self, value: object, place: str) -> Action | None:
        if isinstance(value, list):
            return self.acquired(value, place)
        if value == MORE_CARDS:
            return MORE_CARDS
        self._reader.expected(place, f"{quote(MORE_CARDS)} or {_ACQUIRED}", value)
        return None

    def player_state(self, value: object) -> PlayerState | None:
        """Two owners of one connection are let through: the course's own tests have them."""
        state = self._reader.fields(value, "state", ("this", "acquired"))
        own = self._own_state(state["this"]) if "this" in state else None
        lists = self._reader.items(state.get("acquired", []), "acquired", "a list for each player")
        others = tuple(self._owned(owned, place) for place, owned in lists)
        return own and own._replace(others=others)

    def _own_state(self, value: object) -> PlayerState | None:
        own = self._reader.fields(value, "this", _OWN_KEYS, prefix="this.")
        given = [key for key in _DESTINATION_KEYS if key in own]
        destinations = [self.destination(own[key], f"this.{key}") for key in given]
        rails = self._reader.whole_number(own.get("rails", 0), "this.rails", "a number of rails")
        hand = self._hand(own.get("cards", {}))
        acquired = self._owned(own.get("acquired", []), "this.acquired")
        if rails is None:
            return None
        return PlayerState(tuple(filter(None, destinations)), rails, hand, acquired, others=())

    def _hand(self, value: object) -> Hand:
        counts: dict[Colour, int] = {}
        members = self._reader.members(value, "this.cards", 'an object like {"red": 4}')
        for place, key, number in members:
            colour = self._reader.colour(key, place)
            count = self._reader.whole_number(number, place, "a number of cards")
            if colour and count is not None and counts.setdefault(colour, count) != count:
                found = f"{colour} repeated with different values, {counts[colour]} and {count}"
                self._reader.refuse(place, f"found {found}; expected it once")
        return Hand(**{str(colour): count for colour, count in counts.items()})

    def _owned(self, value: object, place: str) -> tuple[Connection, ...]:
        items = self._reader.items(value, place, "a list of connections")
        return tuple(filter(None, (self._on_the_map(item, place) for place, item in items)))

    def _on_the_map(self, value: object, place: str) -> Connection | None:
        connection = self.acquired(value, place)
        if connection and self._connections is not None and connection not in self._connections:
            self._reader.expected(place, "a connection that is on the map", value)
            return None
        return connection

    def _pair(self, row: list[object], place: str) -> tuple[str, str] | None:
        one, other = self.city(row[0], place), self.city(row[1], place)
        if one is None or other is None:
            return None
        return ordered_pair(self._reader, one, other, place)
