"""Saving up: whether the page may draw again, or why it stops. No Django.

Nothing is stored. The page says what it saves up for and since when, and each draw is a move.
"""

from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from games.trains import rules, state
from games.trains.events import Acquired, Event
from games.trains.map import Connection, Map, segments
from games.trains.player import PlayerState
from games.trains.routes import Network, Route
from games.trains.scoring import longest_path
from games.trains_site.play.playing_out import can_still_draw

Code = Literal["drawing", "ready", "taken", "way taken", "end near", "last round", "no cards"]
Purpose = Literal["chosen", "destinations", "path", "points"]


class Standing(NamedTuple):
    code: Code
    purpose: Purpose
    connection: Connection  # Of those that would serve, the nearest to being paid for.
    taken: Acquired | None = None


def choices(game_map: Map, game: state.Game, name: str) -> list[Connection]:
    """What the player lacks only the cards for."""
    if game.phase != "turns" or not can_still_draw(game):
        return []
    own = rules.player_state(game, name)
    free = rules.free_connections(game_map, own)
    return [each for each in free if _lacking(own, each) and each.length <= own.rails]


def standing(
    game_map: Map, log: Sequence[Event], name: str, chosen: Connection | None, since: int
) -> Standing | None:
    """For a player who began when the log had `since` events. None if they have moved on.

    With no connection chosen, they save up for any that is `worth_having`.
    """
    began = state.replay(log[:since])
    game = state.replay(log[since:], began)
    before, seat = began.seat(name), game.seat(name)
    if not (before and seat and began.phase == game.phase == "turns"):
        return None
    if seat.acquired != before.acquired or chosen in seat.acquired:
        return None
    own = rules.player_state(game, name)
    purpose: Purpose
    purpose, wanted = ("chosen", [chosen]) if chosen else worth_having(game_map, own)
    if not (wanted := [each for each in wanted if each.length <= own.rails]):
        return None
    nearest = min(wanted, key=lambda each: (_lacking(own, each), -each.length))
    code: Code
    if owner := next((each for each in game.seats if nearest in each.acquired), None):
        code, taken = "taken", Acquired(owner.name, nearest)
    elif not _lacking(own, nearest):
        code, taken = "ready", None
    elif not can_still_draw(game):
        code, taken = "no cards" if game.turns_left is None else "last round", None
    else:
        code, taken = _news(game_map, began, log[since:], name)
    return Standing(code, purpose, nearest, taken)


def worth_having(game_map: Map, own: PlayerState) -> tuple[Purpose, list[Connection]]:
    """What the destinations need, or else what lengthens the longest path, or else any."""
    if needed := [each for way in _shortest_ways(game_map, own) for each in way or ()]:
        return "destinations", needed
    free = [each for each in rules.free_connections(game_map, own) if each.length <= own.rails]
    visits = Counter(city for each in longest_path(own.acquired) for city in each[:2])
    # One of its cities is an end of the path, and the other is not on it.
    longer = [each for each in free if visits[each.first] + visits[each.second] == 1]
    return ("path", longer) if longer else ("points", free)


def nearly_out(game_map: Map, game: state.Game) -> state.Seat | None:
    """A player whom one of the free connections would leave low enough to begin the last round."""
    free = rules.free_connections(game_map, rules.player_state(game, game.seats[0].name))
    lengths = {each.length for each in free}
    for seat in sorted(game.seats, key=lambda seat: seat.rails):
        if any(0 <= seat.rails - length < rules.LOW_RAILS for length in lengths):
            return seat
    return None


def _lacking(own: PlayerState, connection: Connection) -> int:
    return max(connection.length - own.cards.of(connection.colour), 0)


def _shortest_ways(game_map: Map, own: PlayerState) -> list[Route | None]:
    """What each destination still needs, or None for one that is out of reach."""
    network = Network(game_map)
    lengths = {each: each.length for each in rules.free_connections(game_map, own)}
    ways = (network.cheapest_route(each, set(own.acquired), lengths) for each in own.destinations)
    return [None if way is None or segments(way) > own.rails else way for way in ways]


def _news(
    game_map: Map, game: state.Game, events: Sequence[Event], name: str
) -> tuple[Code, Acquired | None]:
    """Only news stops the drawing, so a player who has heard it can begin again."""
    for event in events:
        before, game = game, state.apply(game, event)
        if not isinstance(event, Acquired):
            continue
        if _to_go(game_map, game, name) != _to_go(game_map, before, name):
            return "way taken", event
        if nearly_out(game_map, game) and not nearly_out(game_map, before):
            return "end near", None
    return "drawing", None


def _to_go(game_map: Map, game: state.Game, name: str) -> list[float]:
    ways = _shortest_ways(game_map, rules.player_state(game, name))
    return [inf if way is None else segments(way) for way in ways]
