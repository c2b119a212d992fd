"""The rules, as pure functions: what is legal, what an action leads to, and when a game ends."""

from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from games.trains.cards import Cards
from games.trains.events import Acquired, Drew, Ending, Event, LastRound, Passed
from games.trains.map import Connection, Destination, Map
from games.trains.player import Action, PlayerState
from games.trains.state import Game

RuleSet = Literal["written", "course-reference"]
RULE_SETS: tuple[RuleSet, ...] = ("written", "course-reference")

TABLE_SIZE = 8
RAILS = 45
LOW_RAILS = 3  # fewer than this start the last round
OPENING_CARDS = 4
DRAWN_CARDS = 2
OFFERED_DESTINATIONS = 5
KEPT_DESTINATIONS = 2
RETURNED_DESTINATIONS = OFFERED_DESTINATIONS - KEPT_DESTINATIONS


class Setting(NamedTuple):
    """What a game is played with. None of it changes during the game."""

    map: Map
    connections: frozenset[Connection]  # the map's, for quick look-up
    deck: Cards
    destinations: tuple[Destination, ...]  # in the order of offering, as many as a table needs
    rules: RuleSet


class IllegalMove(Exception):
    """A well-formed answer that the rules forbid."""

    def __init__(self, sent: str, rule: str) -> None:
        super().__init__(sent, rule)
        self.sent = sent
        self.rule = rule


def destinations_needed(players: int) -> int:
    """How many destinations a map must have for the largest table that these players fill."""
    return RETURNED_DESTINATIONS + KEPT_DESTINATIONS * min(players, TABLE_SIZE)


def next_cards(setting: Setting, game: Game, count: int) -> Cards:
    dealt = len(setting.deck) - game.cards_left
    return setting.deck[dealt : dealt + count]


def next_destinations(setting: Setting, game: Game) -> tuple[Destination, ...]:
    taken = {destination for seat in game.seats for destination in seat.destinations}
    left = [destination for destination in setting.destinations if destination not in taken]
    return tuple(left[:OFFERED_DESTINATIONS])


def kept_destinations(
    offered: Sequence[Destination], returned: Sequence[Destination]
) -> tuple[Destination, ...]:
    """What a player is left with after handing three back. Raises IllegalMove."""
    kept = tuple([destination for destination in offered if destination not in returned])
    if len(kept) != KEPT_DESTINATIONS:
        raise IllegalMove(
            "; ".join(f"{first} – {second}" for first, second in returned),
            "A player must hand back three different destinations out of those it was offered.",
        )
    return kept


def mover_state(game: Game) -> PlayerState:
    """What the player who moves next may know."""
    _, destinations, rails, cards, acquired = game.seats[0]
    others = tuple([seat.acquired for seat in game.seats[1:]])
    return PlayerState(destinations, rails, cards, acquired, others)


def objection(
    on_map: Container[Connection], state: PlayerState, connection: Connection
) -> str | None:
    """The rule that acquiring the connection would break, or None if it is legal."""
    if connection not in on_map:
        return "A player may only acquire a connection that is on the map."
    if is_owned(state, connection):
        return "A player may only acquire a connection that nobody owns."
    if state.rails < connection.length:
        return f"This connection takes {connection.length} rails, and the player had {state.rails}."
    if (held := state.cards.of(connection.colour)) < connection.length:
        price = f"{connection.length} {connection.colour} cards"
        return f"This connection takes {price}, and the player had {held}."
    return None


def is_owned(state: PlayerState, connection: Connection) -> bool:
    return connection in state.acquired or any(connection in owned for owned in state.others)


def take_turn(setting: Setting, game: Game, action: Action) -> tuple[Event, ...]:
    """The events that the mover's action leads to. Raises IllegalMove."""
    if isinstance(action, Connection):
        return _acquire(setting, game, action)
    name = game.seats[0].name
    if game.cards_left < DRAWN_CARDS:
        return (Passed(name),)
    return (Drew(name, next_cards(setting, game, DRAWN_CARDS)),)


def ending(game: Game) -> Ending | None:
    """Why the game is over, or None while it goes on."""
    if not game.seats:
        return "nobody left"
    if game.turns_left == 0:
        return "out of rails"
    if game.idle_turns >= len(game.seats):
        return "stalemate"
    return None


def _acquire(setting: Setting, game: Game, connection: Connection) -> tuple[Event, ...]:
    if rule := objection(setting.connections, mover_state(game), connection):
        first, second, length, colour = connection
        raise IllegalMove(f"{first} – {second}, {colour}, length {length}", rule)
    mover = game.seats[0]
    acquired = Acquired(mover.name, connection)
    if game.turns_left is None and mover.rails - connection.length < LOW_RAILS:
        return acquired, LastRound(mover.name, _last_movers(game, setting.rules))
    return (acquired,)


def _last_movers(game: Game, rules: RuleSet) -> tuple[str, ...]:
    low, *others = (seat.name for seat in game.seats)
    if rules == "course-reference":
        # That program is one seat off: it skips the next player, and the low one moves again.
        return (*others, low)[1:]
    return tuple(others)
