"""Reading a Map, and the cities, lengths and pairs that other shapes share with it."""

import re
from collections.abc import Collection, Iterator

from games.common.phrases import joined, phrase
from games.trains.input import limits
from games.trains.input.problems import with_hint
from games.trains.input.quoting import quote
from games.trains.input.reader import Reader, Standard
from games.trains.map import City, Colour, Connection, Map

MAP_KEYS = ("width", "height", "cities", "connections")

_SIDES = range(10, limits.COURSE_SIDE + 1)
_CITY_NAME = re.compile(r"[a-zA-Z0-9 .,]+")
_MAX_CITY_NAME_LENGTH = 25

_OBJECT = phrase("an object like %(example)s")
_CONNECTIONS = _OBJECT.fill(example='{"Elko": {"Reno": {"red": 3}}}')
_NEIGHBOURS = _OBJECT.fill(example='{"Reno": {…}}')
_COLOURS = _OBJECT.fill(example='{"red": 3}')
_LENGTH = phrase("a length of 3, 4 or 5")
_CITY = phrase("a city such as %(example)s", example='["Reno", [120, 340]]')
_SPOT = phrase("the city's spot as [x, y]")
_ODD_NAME = phrase(
    "found the city name %(name)s; by the course's rules "
    "a city's name has only letters A to Z, digits, spaces, dots and commas"
)
_LONG_NAME = phrase(
    "found the city name %(name)s; by the course's rules "
    "a city's name has at most %(limit)s characters"
)
_SHARED_SPOT = phrase(
    "found %(name)s on the same spot as %(other)s; by the course's rules no two cities share a spot"
)
_ODD_SIDES = {
    "width": phrase(
        "found %(size)s; by the course's rules a map's width is from %(least)s to %(most)s"
    ),
    "height": phrase(
        "found %(size)s; by the course's rules a map's height is from %(least)s to %(most)s"
    ),
}
_COORDINATES = {
    "x": phrase("a whole number from 0 to the map's width"),
    "y": phrase("a whole number from 0 to the map's height"),
}
_TWO_LENGTHS = phrase(
    "found length %(length)s, but %(place)s gives this connection length %(earlier)s; "
    "expected one length for each colour"
)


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
    if not reader.within_limit("cities", count, limits.MAX_CITIES):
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
    if not _CITY_NAME.fullmatch(name):
        reader.notice(place, _ODD_NAME, name=quote(name))
    if len(name) > _MAX_CITY_NAME_LENGTH:
        reader.notice(place, _LONG_NAME, name=quote(name), limit=_MAX_CITY_NAME_LENGTH)
    return name


def read_known_city(
    reader: Reader, value: object, place: str, names: Collection[str] | None
) -> str | None:
    """The name of one of these cities. If the cities are unknown, any city's name will do."""
    if names is None or not isinstance(value, str):
        return read_city_name(reader, value, place)
    if value in names:
        return value
    unknown = phrase(
        "found the unknown city %(name)s; expected one of the map's", name=quote(value)
    )
    reader.refuse(place, with_hint(unknown, reader.suggestion(value, names)))
    return None


def read_length(reader: Reader, value: object, place: str) -> int | None:
    length = reader.whole_number(value, place, _LENGTH)
    if length is None or length in limits.LENGTHS:
        return length
    reader.expected(place, _LENGTH, value)
    return None


def ordered_pair(reader: Reader, one: str, other: str, place: str) -> tuple[str, str] | None:
    """Two different cities, the earlier name first."""
    if one == other:
        loop = phrase("found %(name)s joined to itself; expected two different cities")
        reader.refuse(place, loop.fill(name=quote(one)))
        return None
    if one < other:
        return one, other
    if reader.standard is Standard.STRICT:
        reader.forgive(place, f"{quote(one)} before {quote(other)}", "the earlier name first")
    return other, one


def _read_side(reader: Reader, value: object, side: str) -> int | None:
    span = {"least": _SIDES[0], "most": _SIDES[-1]}
    what = phrase("a whole number from %(least)s to %(most)s", **span)
    size = reader.whole_number(value, side, what)
    if size is not None and size not in _SIDES:
        reader.notice(side, _ODD_SIDES[side], size=str(size), **span)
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
    for place, item in reader.items(value, "cities", phrase("a list of cities")):
        if not (row := reader.row(item, place, 2, _CITY)):
            continue
        name = read_city_name(reader, row[0], place)
        spot = _read_spot(reader, row[1], place, width, height)
        if name is not None and places.setdefault(name, place) != place:
            again = phrase(
                "found the name %(name)s repeated from %(first)s; every city needs its own"
            )
            reader.refuse(place, again.fill(name=quote(name), first=places[name]))
        elif name is not None and spot is not None:
            if occupants.setdefault(spot, name) != name:
                reader.notice(place, _SHARED_SPOT, name=quote(name), other=quote(occupants[spot]))
            cities.append(City(name, *spot))
    reader.notice_lookalikes(places)
    return tuple(cities)


def _read_spot(
    reader: Reader, value: object, place: str, width: int | None, height: int | None
) -> tuple[int, int] | None:
    if not (row := reader.row(value, place, 2, _SPOT)):
        return None
    x = _read_coordinate(reader, row[0], place, "x", width)
    y = _read_coordinate(reader, row[1], place, "y", height)
    return None if x is None or y is None else (x, y)


def _read_coordinate(
    reader: Reader, value: object, place: str, axis: str, size: int | None
) -> int | None:
    if type(value) is int and size is not None and 0 <= value <= size:
        return value  # As nearly all are, and they need no message.
    what = _COORDINATES[axis] if size is None else joined(", ", [_COORDINATES[axis], str(size)])
    is_negative = isinstance(value, int | float) and value < 0
    if not is_negative:
        # Translators: Follows "expected". axis is x or y, and what is "a whole number from…".
        to_be = phrase("%(axis)s to be %(what)s", axis=axis, what=what)
        coordinate = reader.whole_number(value, place, to_be)
        if coordinate is None or size is None or coordinate <= size:
            return coordinate
    off = phrase("found %(axis)s = %(found)s, which is off the map; expected %(what)s")
    reader.refuse(place, off.fill(axis=axis, found=quote(value), what=what))
    return None


def _read_connections(reader: Reader, value: object, names: set[str] | None) -> list[Connection]:
    seen: dict[tuple[str, str, Colour], tuple[int, str]] = {}
    for place, (first, second, length, colour) in _listed_connections(reader, value, names):
        earlier, earlier_place = seen.setdefault((first, second, colour), (length, place))
        if earlier != length:
            lengths = {"length": length, "earlier": earlier}
            reader.refuse(place, _TWO_LENGTHS.fill(place=earlier_place, **lengths))
        elif earlier_place != place:
            reader.forgive(place, f"a repeat of {earlier_place}", "each connection once")
        if len(seen) > limits.MAX_CONNECTIONS:
            too_many = phrase("found too many; the limit is %(limit)s connections")
            reader.refuse("connections", too_many.fill(limit=limits.MAX_CONNECTIONS))
            return []
    reader.check_course_limit("connections", len(seen), limits.COURSE_CONNECTIONS, "connections")
    return sorted(Connection(a, b, length, colour) for (a, b, colour), (length, _) in seen.items())


def _listed_connections(
    reader: Reader, value: object, names: set[str] | None
) -> Iterator[tuple[str, Connection]]:
    for pair_place, pair, colours in _listed_pairs(reader, value, names):
        for place, key, size in reader.members(colours, pair_place, _COLOURS):
            colour, length = reader.colour(key, place), read_length(reader, size, place)
            if pair and colour and length:
                yield place, Connection(*pair, length, colour)


def _listed_pairs(
    reader: Reader, value: object, names: set[str] | None
) -> Iterator[tuple[str, tuple[str, str] | None, object]]:
    """The place, the cities if they are valid, and the colours of each pair."""
    for city_place, key, neighbours in reader.members(value, "connections", _CONNECTIONS):
        one = read_known_city(reader, key, city_place, names)
        for place, other_key, colours in reader.members(neighbours, city_place, _NEIGHBOURS):
            other = read_known_city(reader, other_key, place, names)
            if one is None or other is None:
                yield place, None, colours
            elif one == other and colours == {}:  # A full table of cities has an empty diagonal.
                reader.forgive(place, f"{quote(one)} paired with itself", "two different cities")
            else:
                yield place, ordered_pair(reader, one, other, place), colours
