"""Reading the Players of a tournament."""

from collections.abc import Collection
from typing import NamedTuple

from games.common.text import counted
from games.trains.input.quoting import quote
from games.trains.input.reader import Reader

MIN_PLAYERS = 2

_EXAMPLE = '["Ann", "Hold-10"]'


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
        reader.expected("players", f"a list of players, each like {_EXAMPLE}", value)
        return None
    if not reader.within_limit("players", len(value), max_players, "players"):
        return None
    if len(value) < min_players:
        found = counted(len(value), "player")
        reader.refuse(
            "players", f"found {found}; expected at least {counted(min_players, 'player')}"
        )
    choices = sorted(strategies)
    entrants: list[Entrant] = []
    places: dict[str, str] = {}
    for place, item in reader.items(value, "players", "a list of players"):
        if row := reader.row(item, place, 2, f"a name and a strategy, like {_EXAMPLE}"):
            name = _read_name(reader, row[0], place, places)
            # Nobody can count their way to players[34] in a long list.
            whose = place if name is None else f"player {quote(name)}"
            strategy = reader.choice(row[1], whose, "strategy", choices)
            if name is not None and strategy is not None:
                entrants.append(Entrant(name, strategy))
    reader.notice_lookalikes(places)
    return tuple(entrants)


def is_course_name(name: str) -> bool:
    return name.isascii() and name.isalpha()


def _read_name(reader: Reader, value: object, place: str, places: dict[str, str]) -> str | None:
    """A name that is not yet in `places`, which says where each name was first given."""
    is_blank = isinstance(value, str) and value.isspace()
    name = reader.name("" if is_blank else value, place, "player")
    if name is None:
        return None
    if places.setdefault(name, place) != place:
        found = f"the name {quote(name)} repeated from {places[name]}"
        reader.refuse(place, f"found {found}; every player needs their own")
        return None
    if not is_course_name(name):
        reader.notice(place, f"the name {quote(name)}", "a player's name has only letters A to Z")
    return name
