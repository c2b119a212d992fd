"""Reading the Players of a tournament."""

from collections.abc import Collection
from typing import NamedTuple

from games.common.phrases import Phrase, phrase, plural
from games.trains.input.quoting import quote
from games.trains.input.reader import Reader

MIN_PLAYERS = 2

_EXAMPLE = '["Ann", "Hold-10"]'
_PLAYERS = phrase("a list of players, each like %(example)s", example=_EXAMPLE)
_PLAYER = phrase("a name and a strategy, like %(example)s", example=_EXAMPLE)
_REPEATED = phrase("found the name %(name)s repeated from %(first)s; every player needs their own")
_ODD_NAME = phrase(
    "found the name %(name)s; by the course's rules a player's name has only letters A to Z"
)


class Entrant(NamedTuple):
    name: str
    strategy: str


def read_entrants(
    reader: Reader,
    value: object,
    strategies: Collection[str],
    max_players: int,
    min_players: int = MIN_PLAYERS,
) -> tuple[Entrant, ...] | None:
    """The valid players, oldest first."""
    if not isinstance(value, list):
        reader.expected("players", _PLAYERS, value)
        return None
    if not reader.within_limit("players", len(value), max_players):
        return None
    if len(value) < min_players:
        reader.refuse("players", too_few_players(len(value), min_players))
    choices = sorted(strategies)
    entrants: list[Entrant] = []
    places: dict[str, str] = {}
    for place, item in reader.items(value, "players", _PLAYERS):
        if row := reader.row(item, place, 2, _PLAYER):
            name = _read_name(reader, row[0], place, places)
            whose = place
            if name is not None and row[1] not in choices:  # Nobody can count to players[34].
                whose = phrase("player %(name)s", name=quote(name))
            strategy = reader.choice(row[1], whose, "strategy", choices)
            if name is not None and strategy is not None:
                entrants.append(Entrant(name, strategy))
    reader.notice_lookalikes(places)
    return tuple(entrants)


def too_few_players(count: int, least: int) -> Phrase:
    found = plural("%(count)s player", "%(count)s players", count=count)
    return plural(
        "found %(players)s; expected at least %(count)s player",
        "found %(players)s; expected at least %(count)s players",
        players=found,
        count=least,
    )


def is_course_name(name: str) -> bool:
    return name.isascii() and name.isalpha()


def _read_name(reader: Reader, value: object, place: str, places: dict[str, str]) -> str | None:
    """A name that is not yet in `places`, which says where each name was first given."""
    is_blank = isinstance(value, str) and value.isspace()
    name = reader.name("" if is_blank else value, place, "player")
    if name is None:
        return None
    if places.setdefault(name, place) != place:
        reader.refuse(place, _REPEATED.fill(name=quote(name), first=places[name]))
        return None
    if not is_course_name(name):
        reader.notice(place, _ODD_NAME, name=quote(name))
    return name
