"""Reading a Map, and the cities, lengths and pairs that other shapes share with it."""

import re
from collections.abc import Collection, Iterator

from games.trains.input import limits
from games.trains.input.quoting import quote
from games.trains.input.reader import Reader, Standard
from games.trains.map import City, Colour, Connection, Map

MAP_KEYS = ("width", "height", "cities", "connections")

_SIDES = range(10, 801)
_LENGTHS = (3, 4, 5)
_CITY_NAME = re.compile(r"[a-zA-Z0-9 .,]+")
_MAX_CITY_NAME_LENGTH = 25


def read_map(reader: Reader, value: object) -> Map | None:
    """The valid part of the map, or None if its size or its cities cannot be read."""
    fields = reader.fields(value, "map", MAP_KEYS)
    width, height = (
        _read_side(reader, fields[side], side) if side in fields else None
        for side in ("width", "height")
    )
    listed = fields.get("cities")
    count = len(listed) if isinstance(listed, list) else 0
    reader.check_course_limit("cities", count, limits.COURSE_CITIES, "cities")
    if not reader.within_limit("cities", count, limits.MAX_CITIES, "cities"):
        return None
    cities = _read_cities(reader, fields.get("cities", []), width, height)
    connections = _read_connections(reader, fields.get("connections", {}), _names_in(listed))
    if width is None or height is None or not isinstance(listed, list):
        return None
    placed = {city.name for city in cities}
    return Map(width, height, cities, tuple(c for c in connections if {*c[:2]} <= placed))


def read_city_name(reader: Reader, value: object, place: str) -> str | None:
    name = reader.name(value, place, "city")
    if name is None:
        return None
    found = f"the city name {quote(name)}"
    if not _CITY_NAME.fullmatch(name):
        rule = "a city's name has only letters A to Z, digits, spaces, dots and commas"
        reader.notice(place, found, rule)
    if len(name) > _MAX_CITY_NAME_LENGTH:
        reader.notice(place, found, f"a city's name has at most {_MAX_CITY_NAME_LENGTH} characters")
    return name


def read_known_city(
    reader: Reader, value: object, place: str, names: Collection[str] | None
) -> str | None:
    """The name of one of these cities. If the cities are unknown, any city's name will do."""
    if names is None or not isinstance(value, str):
        return read_city_name(reader, value, place)
    if value in names:
        return value
    hint = reader.suggestion(value, names)
    reader.refuse(place, f"found the unknown city {quote(value)}; expected one of the map's{hint}")
    return None


def read_length(reader: Reader, value: object, place: str) -> int | None:
    what = "a length of 3, 4 or 5"
    length = reader.whole_number(value, place, what)
    if length is None or length in _LENGTHS:
        return length
    reader.expected(place, what, value)
    return None


def ordered_pair(reader: Reader, one: str, other: str, place: str) -> tuple[str, str] | None:
    """Two different cities, the earlier name first."""
    if one == other:
        reader.refuse(place, f"found {quote(one)} joined to itself; expected two different cities")
        return None
    if one < other:
        return one, other
    if reader.standard is Standard.STRICT:
        reader.forgive(place, f"{quote(one)} before {quote(other)}", "the earlier name first")
    return other, one


def _read_side(reader: Reader, value: object, side: str) -> int | None:
    span = f"from {_SIDES[0]} to {_SIDES[-1]}"
    size = reader.whole_number(value, side, f"a whole number {span}")
    if size is not None and size not in _SIDES:
        reader.notice(side, str(size), f"a map's {side} is {span}")
    return size


def _names_in(cities: object) -> set[str] | None:
    """The names of all the cities, faulty ones too, or None if some cannot be made out.

    This keeps one faulty city from being reported again, as unknown, at each of its connections.
    """
    if not isinstance(cities, list):
        return None
    firsts = [city[0] if isinstance(city, list) and city else city for city in cities]
    names = [name for name in firsts if isinstance(name, str)]
    return set(names) if len(names) == len(cities) else None


def _read_cities(
    reader: Reader, value: object, width: int | None, height: int | None
) -> tuple[City, ...]:
    cities: list[City] = []
    places: dict[str, str] = {}
    occupants: dict[tuple[int, int], str] = {}
    for place, item in reader.items(value, "cities", "a list of cities"):
        if not (row := reader.row(item, place, 2, 'a city such as ["Reno", [120, 340]]')):
            continue
        name = read_city_name(reader, row[0], place)
        spot = _read_spot(reader, row[1], place, width, height)
        if name is not None and places.setdefault(name, place) != place:
            found = f"the name {quote(name)} repeated from {places[name]}"
            reader.refuse(place, f"found {found}; every city needs its own")
        elif name is not None and spot is not None:
            if occupants.setdefault(spot, name) != name:
                found = f"{quote(name)} on the same spot as {quote(occupants[spot])}"
                reader.notice(place, found, "no two cities share a spot")
            cities.append(City(name, *spot))
    reader.notice_lookalikes(places)
    return tuple(cities)


def _read_spot(
    reader: Reader, value: object, place: str, width: int | None, height: int | None
) -> tuple[int, int] | None:
    if not (row := reader.row(value, place, 2, "the city's spot as [x, y]")):
        return None
    x = _read_coordinate(reader, row[0], place, "x", width)
    y = _read_coordinate(reader, row[1], place, "y", height)
    return None if x is None or y is None else (x, y)


def _read_coordinate(
    reader: Reader, value: object, place: str, axis: str, size: int | None
) -> int | None:
    side = "width" if axis == "x" else "height"
    what = f"a whole number from 0 to the map's {side}" + ("" if size is None else f", {size}")
    is_negative = isinstance(value, int | float) and value < 0
    if not is_negative:
        coordinate = reader.whole_number(value, place, f"{axis} to be {what}")
        if coordinate is None or size is None or coordinate <= size:
            return coordinate
    reader.refuse(place, f"found {axis} = {quote(value)}, which is off the map; expected {what}")
    return None


def _read_connections(reader: Reader, value: object, names: set[str] | None) -> list[Connection]:
    seen: dict[tuple[str, str, Colour], tuple[int, str]] = {}
    for place, (first, second, length, colour) in _listed_connections(reader, value, names):
        earlier, earlier_place = seen.setdefault((first, second, colour), (length, place))
        if earlier != length:
            found = f"length {length}, but {earlier_place} gives this connection length {earlier}"
            reader.refuse(place, f"found {found}; expected one length for each colour")
        elif earlier_place != place:
            reader.forgive(place, f"a repeat of {earlier_place}", "each connection once")
        if len(seen) > limits.MAX_CONNECTIONS:
            limit = f"{limits.MAX_CONNECTIONS:,} connections"
            reader.refuse("connections", f"found too many; the limit is {limit}")
            return []
    reader.check_course_limit("connections", len(seen), limits.COURSE_CONNECTIONS, "connections")
    return sorted(Connection(a, b, length, colour) for (a, b, colour), (length, _) in seen.items())


def _listed_connections(
    reader: Reader, value: object, names: set[str] | None
) -> Iterator[tuple[str, Connection]]:
    for pair_place, pair, colours in _listed_pairs(reader, value, names):
        for place, key, size in reader.members(colours, pair_place, 'an object like {"red": 3}'):
            colour, length = reader.colour(key, place), read_length(reader, size, place)
            if pair and colour and length:
                yield place, Connection(*pair, length, colour)


def _listed_pairs(
    reader: Reader, value: object, names: set[str] | None
) -> Iterator[tuple[str, tuple[str, str] | None, object]]:
    """The place, the cities if they are valid, and the colours of each pair."""
    outer, inner = 'an object like {"Elko": {"Reno": {"red": 3}}}', 'an object like {"Reno": {…}}'
    for city_place, key, neighbours in reader.members(value, "connections", outer):
        one = read_known_city(reader, key, city_place, names)
        for place, other_key, colours in reader.members(neighbours, city_place, inner):
            other = read_known_city(reader, other_key, place, names)
            if one is None or other is None:
                yield place, None, colours
            elif one == other and colours == {}:  # A full table of cities has an empty diagonal.
                reader.forgive(place, f"{quote(one)} paired with itself", "two different cities")
            else:
                yield place, ordered_pair(reader, one, other, place), colours
