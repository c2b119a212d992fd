"""How a player stands with a destination."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal, NamedTuple

from games.common.phrases import phrase, phrase_in, plural
from games.trains import rules
from games.trains.events import Event, SetUp
from games.trains.map import Destination, Map, segments
from games.trains.player import PlayerState
from games.trains.routes import Network
from games.trains.state import replay

LETTERS = "ABCDE"


class Goal(NamedTuple):
    destination: Destination
    status: Literal["open", "joined", "lost"]
    note: str


def goals(game_map: Map, state: PlayerState, destinations: Iterable[Destination]) -> list[Goal]:
    network, own = Network(game_map), set(state.acquired)
    lengths = {each: each.length for each in rules.free_connections(game_map, state)}

    def goal(destination: Destination) -> Goal:
        route = network.cheapest_route(destination, own, lengths)
        if route is None:
            return Goal(destination, "lost", phrase_in("of a destination", "cut off"))
        if segments(route) > state.rails:
            return Goal(destination, "lost", phrase("too few rails"))
        if not route:
            return Goal(destination, "joined", phrase_in("of a destination", "joined"))
        count = segments(route)
        if own:
            note = plural("%(count)s segment to go", "%(count)s segments to go", count=count)
        else:
            note = plural("%(count)s segment", "%(count)s segments", count=count)
        return Goal(destination, "open", note)

    return [*map(goal, destinations)]


def letters(config: rules.GameConfig, log: Iterable[Event], name: str) -> dict[Destination, str]:
    """A letter for each destination that the player is offered, which stays after the pick."""
    before = takewhile(lambda event: not (isinstance(event, SetUp) and event.player == name), log)
    return dict(zip(rules.offered_destinations(config, replay(before)), LETTERS, strict=False))
