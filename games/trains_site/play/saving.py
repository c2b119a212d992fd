"""Saving up for a connection: whether the page may draw again, or why it stops. No Django.

Nothing is stored. The page says what it saves up for and since when, and each draw is a move.
"""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from games.trains import rules, state
from games.trains.events import Acquired, Event
from games.trains.map import Connection, Map, segments
from games.trains.player import PlayerState
from games.trains.routes import Network, Route
from games.trains_site.play.playing_out import can_still_draw

Code = Literal["drawing", "ready", "taken", "way taken", "end near", "last round", "no cards"]


class Standing(NamedTuple):
    code: Code
    taken: Acquired | None = None


def choices(game_map: Map, game: state.Game, name: str) -> list[Connection]:
    """What the player lacks only the cards for."""
    if game.phase != "turns" or not can_still_draw(game):
        return []
    own = rules.player_state(game, name)
    free = rules.free_connections(game_map, own)
    return [each for each in free if own.cards.of(each.colour) < each.length <= own.rails]


def standing(
    game_map: Map, log: Sequence[Event], name: str, wanted: Connection, since: int
) -> Standing | None:
    """For a player who began when the log had `since` events. None if they have moved on."""
    began = state.replay(log[:since])
    game = state.replay(log[since:], began)
    before, seat = began.seat(name), game.seat(name)
    if not (before and seat and began.phase == game.phase == "turns"):
        return None
    if seat.acquired != before.acquired or wanted in seat.acquired or seat.rails < wanted.length:
        return None
    if owner := next((each for each in game.seats if wanted in each.acquired), None):
        return Standing("taken", Acquired(owner.name, wanted))
    if seat.cards.of(wanted.colour) >= wanted.length:
        return Standing("ready")
    if not can_still_draw(game):
        return Standing("no cards" if game.turns_left is None else "last round")
    return _interruption(game_map, began, log[since:], name) or Standing("drawing")


def nearly_out(game_map: Map, game: state.Game) -> state.Seat | None:
    """A player whom one of the free connections would leave low enough to begin the last round."""
    free = rules.free_connections(game_map, rules.player_state(game, game.seats[0].name))
    lengths = {each.length for each in free}
    for seat in sorted(game.seats, key=lambda seat: seat.rails):
        if any(0 <= seat.rails - length < rules.LOW_RAILS for length in lengths):
            return seat
    return None


def shortest_ways(game_map: Map, own: PlayerState) -> list[Route | None]:
    """What each destination still needs, or None for one that is out of reach."""
    network = Network(game_map)
    lengths = {each: each.length for each in rules.free_connections(game_map, own)}
    ways = (network.cheapest_route(each, set(own.acquired), lengths) for each in own.destinations)
    return [None if way is None or segments(way) > own.rails else way for way in ways]


def _interruption(
    game_map: Map, game: state.Game, events: Sequence[Event], name: str
) -> Standing | None:
    """Only news stops the drawing, so a player who has heard it can begin again."""
    for event in events:
        before, game = game, state.apply(game, event)
        if not isinstance(event, Acquired):
            continue
        if _to_go(game_map, game, name) != _to_go(game_map, before, name):
            return Standing("way taken", event)
        if nearly_out(game_map, game) and not nearly_out(game_map, before):
            return Standing("end near")
    return None


def _to_go(game_map: Map, game: state.Game, name: str) -> list[float]:
    ways = shortest_ways(game_map, rules.player_state(game, name))
    return [inf if way is None else segments(way) for way in ways]
