"""The state of a game, and how each event changes it.

This module checks no rules, so a stored log replays the same whatever becomes of the rules.
"""

from collections.abc import Iterable
from functools import reduce
from typing import Literal, NamedTuple

from games.trains.cards import Cards, Hand
from games.trains.events import (
    Acquired,
    Began,
    Drew,
    Ejected,
    Ended,
    Event,
    LastRound,
    Passed,
    Resigned,
    Scored,
    SetUp,
)
from games.trains.map import Connection, Destination, make

Phase = Literal["set-up", "turns", "scoring", "over"]


class Seat(NamedTuple):
    name: str
    destinations: tuple[Destination, ...] = ()
    rails: int = 0
    cards: Hand = Hand()
    acquired: tuple[Connection, ...] = ()


class Game(NamedTuple):
    seats: tuple[Seat, ...] = ()  # those still in, starting with the one who moves next
    cards_left: int = 0
    turns: int = 0  # played so far
    idle_turns: int = 0  # the latest turns in a row that changed nothing
    turns_left: int | None = None  # None until the last round
    phase: Phase = "set-up"
    players: tuple[str, ...] = ()  # all who began, oldest first
    scores: tuple[Scored, ...] = ()

    def seat(self, name: str) -> Seat | None:
        """Returns None for a player who is out."""
        return next((seat for seat in self.seats if seat.name == name), None)


def apply(game: Game, event: Event) -> Game:
    """The state after the event."""
    # The commonest events come first: this runs for every turn of every table.
    if isinstance(event, Drew):
        return _drew(game, event.cards)
    if isinstance(event, Acquired):
        return _acquired(game, event.connection)
    if isinstance(event, Passed):
        return _after_turn(game, game.seats[:1], idle=True)
    if isinstance(event, SetUp):
        return _set_up(game, event)
    return _apply_rare(game, event)


def _apply_rare(game: Game, event: Event) -> Game:
    match event:
        case Scored():
            return game._replace(scores=(*game.scores, event))
        case Ejected():
            return _ejected(game, event)
        case Resigned(player):
            return _resigned(game, player)
        case LastRound():
            return _last_round(game, event.movers)
        case Began(players, deck_size):
            return Game(tuple(map(Seat, players)), deck_size, players=players)
    return game._replace(phase="scoring" if isinstance(event, Ended) else "over")


def replay(events: Iterable[Event], start: Game | None = None) -> Game:
    """The state after a log, or after any beginning of one."""
    return reduce(apply, events, start or Game())


def _set_up(game: Game, event: SetUp) -> Game:
    seat = Seat(event.player, event.destinations, event.rails, Hand().plus(event.cards))
    return _seated(game, (*game.seats[1:], seat), len(event.cards))


def _seated(game: Game, seats: tuple[Seat, ...], dealt: int = 0) -> Game:
    """The turns begin when everyone who is still in has destinations."""
    begins = game.phase == "set-up" and all(seat.destinations for seat in seats)
    phase: Phase = "turns" if begins else game.phase
    return game._replace(seats=seats, cards_left=game.cards_left - dealt, phase=phase)


def _drew(game: Game, drawn: Cards) -> Game:
    name, destinations, rails, cards, acquired = game.seats[0]
    seat = make(Seat, (name, destinations, rails, cards.plus(drawn), acquired))
    return _after_turn(game, (seat,), len(drawn))


def _acquired(game: Game, connection: Connection) -> Game:
    name, destinations, rails, cards, acquired = game.seats[0]
    _, _, length, colour = connection
    rails, cards, acquired = rails - length, cards.minus(colour, length), (*acquired, connection)
    return _after_turn(game, (make(Seat, (name, destinations, rails, cards, acquired)),))


def _ejected(game: Game, event: Ejected) -> Game:
    if event.call in ("play", "more"):
        return _after_turn(game, ())
    return _without(game, event.player)


def _resigned(game: Game, player: str) -> Game:
    """It takes no turn. In the last round, the player's own last turn goes too."""
    left = game.turns_left
    if left and player in (seat.name for seat in game.seats[:left]):
        left -= 1
    return _without(game._replace(idle_turns=0, turns_left=left), player)


def _without(game: Game, player: str) -> Game:
    return _seated(game, tuple(seat for seat in game.seats if seat.name != player))


def _last_round(game: Game, movers: tuple[str, ...]) -> Game:
    first = [seat.name for seat in game.seats].index(movers[0]) if movers else 0
    return game._replace(seats=game.seats[first:] + game.seats[:first], turns_left=len(movers))


def _after_turn(game: Game, mover: tuple[Seat, ...], drawn: int = 0, idle: bool = False) -> Game:
    """Send the mover to the back of the queue; `mover` is empty if it went out."""
    seats, cards_left, turns, idle_turns, turns_left, phase, players, scores = game
    seats, cards_left, turns = seats[1:] + mover, cards_left - drawn, turns + 1
    idle_turns = idle_turns + 1 if idle else 0
    turns_left = None if turns_left is None else turns_left - 1
    return make(Game, (seats, cards_left, turns, idle_turns, turns_left, phase, players, scores))
