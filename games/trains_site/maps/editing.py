"""The edits of a map, as pure functions. Each raises Refusal, and says why."""

from collections.abc import Iterable
from itertools import count

from games.common.names import fold, is_drawn
from games.common.phrases import Phrase, phrase, translated
from games.common.refusal import Refusal
from games.common.text import isolated, printable, safe_text
from games.trains.colours import COLOUR_NAMES
from games.trains.input import limits
from games.trains.map import COLOURS, City, Colour, Connection, Map, segments

BLANK = Map(limits.COURSE_SIDE, 570, (), ())  # The shape of the board.
# As shares of the distance between neighbouring cities, if they were spread evenly.
_MAX_DISTANCE = {3: 1.0, 4: 1.35}
_MIN_CITIES = 12  # A map that has just been begun will get at least this many.


def city_name(text: str) -> str:
    name = " ".join(text.split())
    if not any(map(is_drawn, name)):
        raise Refusal(phrase("A city needs a name."))
    if len(name) > limits.MAX_NAME_LENGTH:
        raise Refusal(
            phrase(
                "“%(name)s” is longer than %(most)s characters.",
                name=printable(name),
                most=limits.MAX_NAME_LENGTH,
            )
        )
    if safe_text(name) != name:
        raise Refusal(
            phrase("“%(name)s” has a control character in it. Remove that.", name=printable(name))
        )
    return name


def add_city(game_map: Map, name: str, x: int | None, y: int | None) -> Map:
    """With no name it gets a number, and with no spot it goes where there is most room."""
    if len(game_map.cities) >= limits.MAX_CITIES:
        raise Refusal(phrase("A map has at most %(most)s cities.", most=limits.MAX_CITIES))
    taken = {fold(city.name) for city in game_map.cities}
    # A city has one name for all who play there, so it is in its maker's language.
    numbered = (
        translated(phrase("City %(number)s", number=n)) for n in count(len(game_map.cities) + 1)
    )
    name = city_name(name) if name else next(each for each in numbered if fold(each) not in taken)
    if x is None or y is None:
        roomy_x, roomy_y = _roomiest_spot(game_map)
        x, y = roomy_x if x is None else x, roomy_y if y is None else y
    city = City(name, x, y)
    _check_name(game_map.cities, name)
    _check_spot(game_map, game_map.cities, city)
    return game_map._replace(cities=(*game_map.cities, city))


def change_city(game_map: Map, which: str, name: str, x: int | None, y: int | None) -> Map:
    """Renames or moves it. What is left empty stays as it is."""
    old = _city(game_map, which)
    others = [city for city in game_map.cities if city != old]
    name = city_name(name) if name not in ("", which) else which
    new = City(name, old.x if x is None else x, old.y if y is None else y)
    if new.name != old.name:
        _check_name(others, name)
    if new[1:] != old[1:]:
        _check_spot(game_map, others, new)

    def renamed(link: Connection) -> Connection:
        first, second = sorted(name if city == which else city for city in link[:2])
        return link._replace(first=first, second=second)

    cities = tuple(new if city == old else city for city in game_map.cities)
    return _with(game_map._replace(cities=cities), map(renamed, game_map.connections))


def delete_city(game_map: Map, which: str) -> Map:
    old = _city(game_map, which)
    cities = tuple(city for city in game_map.cities if city != old)
    kept = (link for link in game_map.connections if which not in link[:2])
    return _with(game_map._replace(cities=cities), kept)


def join(game_map: Map, one: str, other: str, colour: Colour | None, length: int | None) -> Map:
    """With no colour it gets the scarcest, and with no length one that fits the distance."""
    first, second = _pair(game_map, one, other)
    beside = [link for link in game_map.connections if link[:2] == (first, second)]
    free = [each for each in COLOURS if each not in (link.colour for link in beside)]
    if not free:
        refusal = phrase("%(first)s and %(second)s have a connection of every colour already.")
        raise _about((first, second), refusal)
    if colour and colour not in free:
        refusal = phrase("%(first)s and %(second)s have a %(colour)s connection already.")
        raise _about((first, second), refusal, colour=COLOUR_NAMES[colour])
    if len(game_map.connections) >= limits.MAX_CONNECTIONS:
        raise Refusal(
            phrase("A map has at most %(most)s connections.", most=limits.MAX_CONNECTIONS)
        )
    colour = colour or min(free, key=segments_by_colour(game_map).__getitem__)
    length = length or (beside[0].length if beside else _fitting_length(game_map, first, second))
    return _with(game_map, [*game_map.connections, Connection(first, second, length, colour)])


def unjoin(game_map: Map, one: str, other: str, colour: Colour | None) -> Map:
    gone = connection(game_map, one, other, colour)
    return _with(game_map, (link for link in game_map.connections if link != gone))


def change_connection(
    game_map: Map, old: Connection, colour: Colour | None, length: int | None
) -> Map:
    without = unjoin(game_map, old.first, old.second, old.colour)
    return join(without, old.first, old.second, colour or old.colour, length or old.length)


def connection(game_map: Map, one: str, other: str, colour: Colour | None) -> Connection:
    """The colour may be left out where two cities have only one."""
    pair = _pair(game_map, one, other)
    found = [c for c in game_map.connections if c[:2] == pair and colour in (None, c.colour)]
    if colour and not found:
        refusal = phrase("%(first)s and %(second)s have no %(colour)s connection.")
        raise _about(pair, refusal, colour=COLOUR_NAMES[colour])
    if not found:
        raise _about(pair, phrase("%(first)s and %(second)s have no connection."))
    if len(found) > 1:
        refusal = phrase(
            "%(first)s and %(second)s have %(number)s connections. Choose one by its colour."
        )
        raise _about(pair, refusal, number=len(found))
    return found[0]


def segments_by_colour(game_map: Map) -> dict[Colour, int]:
    return {c: segments(link for link in game_map.connections if link.colour == c) for c in COLOURS}


def _about(pair: tuple[str, str], refusal: Phrase, **values: object) -> Refusal:
    return Refusal(refusal.fill(first=isolated(pair[0]), second=isolated(pair[1]), **values))


def _with(game_map: Map, connections: Iterable[Connection]) -> Map:
    return game_map._replace(connections=tuple(sorted(connections)))


def _city(game_map: Map, name: str) -> City:
    if not name:
        raise Refusal(phrase("Choose a city."))
    if city := next((city for city in game_map.cities if city.name == name), None):
        return city
    raise Refusal(phrase("There is no city called “%(name)s”.", name=printable(name)))


def _pair(game_map: Map, one: str, other: str) -> tuple[str, str]:
    if _city(game_map, one) == _city(game_map, other):
        raise Refusal(phrase("Choose two different cities."))
    return min(one, other), max(one, other)


def _check_name(others: Iterable[City], name: str) -> None:
    if namesake := next((city for city in others if fold(city.name) == fold(name)), None):
        raise Refusal(
            phrase("There is a city called “%(name)s” already.", name=isolated(namesake.name))
        )


def _check_spot(game_map: Map, others: Iterable[City], city: City) -> None:
    if not (0 <= city.x <= game_map.width and 0 <= city.y <= game_map.height):
        raise Refusal(
            phrase(
                "That is off the map: x is from 0 to %(width)s, and y from 0 to %(height)s.",
                width=game_map.width,
                height=game_map.height,
            )
        )
    if occupant := next((other for other in others if other[1:] == city[1:]), None):
        raise Refusal(phrase("%(city)s is on that spot.", city=isolated(occupant.name)))


def _roomiest_spot(game_map: Map) -> tuple[int, int]:
    steps = sorted(range(1, 16), key=lambda step: abs(step - 8))
    spots = [(game_map.width * i // 16, game_map.height * j // 16) for i in steps for j in steps]
    cities = [complex(city.x, city.y) for city in game_map.cities]
    return max(spots, key=lambda spot: min((abs(complex(*spot) - c) for c in cities), default=0))


def _fitting_length(game_map: Map, first: str, second: str) -> int:
    one, other = (complex(*_city(game_map, name)[1:]) for name in (first, second))
    usual = (game_map.width * game_map.height / max(len(game_map.cities), _MIN_CITIES)) ** 0.5
    return next((n for n, most in _MAX_DISTANCE.items() if abs(one - other) <= most * usual), 5)
