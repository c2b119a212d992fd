"""The rules, as pure functions. The caller owns the loop, so a game can wait for anyone:

while question := pending(game):
    for event in step(config, game, answer_to(question)):
        game = apply(game, event)
"""

from collections.abc import Container, Iterator, Sequence
from typing import Literal, NamedTuple

from games.trains import scoring
from games.trains.cards import Cards
from games.trains.events import (
    Acquired,
    Drew,
    Ejected,
    Ended,
    Ending,
    Event,
    LastRound,
    Passed,
    Ranked,
    Resigned,
    SetUp,
)
from games.trains.map import COLOURS, Connection, Destination, Map
from games.trains.player import MORE_CARDS, Action, PlayerState
from games.trains.state import Game, apply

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
MIN_CONNECTION_LENGTH = 3

PICK_RULE = "A player must hand back three different destinations out of those it was offered."
TURN_RULE = "A turn must ask for more cards or name one connection."

# The destinations handed back, an action, or the ejection of a player who failed to give either.
# Anyone who is still in may also resign.
Answer = Sequence[Destination] | Action | Ejected | Resigned


class GameConfig(NamedTuple):
    """What a game is played with. None of it changes during the game."""

    map: Map
    connections: frozenset[Connection]  # the map's, for quick look-up
    deck: Cards
    destinations: tuple[Destination, ...]  # in the order of offering, as many as a table needs
    rules: RuleSet


class Question(NamedTuple):
    player: str
    call: Literal["pick", "play"]


class IllegalMove(Exception):
    """A well-formed answer that the rules forbid."""

    def __init__(self, sent: str, rule: str) -> None:
        super().__init__(sent, rule)
        self.sent = sent
        self.rule = rule


def destinations_needed(players: int) -> int:
    """How many destinations a map must have for the largest table that these players fill."""
    return RETURNED_DESTINATIONS + KEPT_DESTINATIONS * min(players, TABLE_SIZE)


def pending(game: Game) -> Question | None:
    """Who is asked what, or None once nobody has anything left to decide."""
    if game.phase not in ("set-up", "turns") or not game.seats:
        return None
    return Question(game.seats[0].name, "pick" if game.phase == "set-up" else "play")


def step(config: GameConfig, game: Game, answer: Answer) -> tuple[Event, ...]:
    """The events from the answer to the pending question up to the next. Raises IllegalMove."""
    if game.phase not in ("set-up", "turns"):
        raise IllegalMove("", "The game is over.")
    event: Event
    if isinstance(answer, Ejected | Resigned):
        event = answer
    elif game.phase == "set-up":
        event = _pick(config, game, answer)
    else:
        event = _take_turn(config, game, answer)
    if isinstance(event, Drew) and game.turns_left is None:
        return (event,)  # Most turns are like this, and nothing follows from them.
    return event, *consequences(config, apply(game, event))


def consequences(config: GameConfig, game: Game) -> Iterator[Event]:
    """The events that follow with nobody asked. They complete a log that stops within a step."""
    if game.phase == "turns" and _has_run_low(game):
        yield (last_round := _last_round(game, config.rules))
        game = apply(game, last_round)
    if game.phase == "turns" and (reason := _ending(game)):
        yield (ended := Ended(reason))
        game = apply(game, ended)
    if game.phase == "scoring":
        if len(game.scores) < len(game.seats):
            oldest_first = [seat for name in game.players if (seat := game.seat(name))]
            scores = scoring.score(oldest_first)
            yield from scores[len(game.scores) :]
            game = game._replace(scores=tuple(scores))
        yield ranking(game)


def ranking(game: Game) -> Ranked:
    """Whoever has gone out since the scoring is left out, and nobody moves up."""
    still_in = {seat.name for seat in game.seats}
    ranks = scoring.rank(game.scores)
    return Ranked(tuple(tuple(sorted(still_in.intersection(rank))) for rank in ranks))


def next_cards(config: GameConfig, game: Game, count: int) -> Cards:
    dealt = len(config.deck) - game.cards_left
    return config.deck[dealt : dealt + count]


def offered_destinations(config: GameConfig, game: Game) -> tuple[Destination, ...]:
    taken = {destination for seat in game.seats for destination in seat.destinations}
    left = [destination for destination in config.destinations if destination not in taken]
    return tuple(left[:OFFERED_DESTINATIONS])


def player_state(game: Game, name: str) -> PlayerState:
    """What a player who is still in may know."""
    others = []
    for seat in game.seats:
        if seat.name == name:
            _, destinations, rails, cards, acquired = seat
        else:
            others.append(seat.acquired)
    return PlayerState(destinations, rails, cards, acquired, tuple(others))


def legal_actions(game_map: Map, state: PlayerState) -> list[Action]:
    """The connections that the player may acquire, in order, and then MORE_CARDS."""
    return [*legal_connections(game_map, state), MORE_CARDS]


def legal_connections(game_map: Map, state: PlayerState) -> Iterator[Connection]:
    """Those with no `objection`. Asking it about each would be most of a tournament's time."""
    rails, cards = state.rails, state.cards
    if max(cards) >= MIN_CONNECTION_LENGTH:
        held = dict(zip(COLOURS, cards, strict=True))
        owned = set(state.acquired).union(*state.others)
        for connection in game_map.connections:
            if held[connection.colour] >= connection.length <= rails and connection not in owned:
                yield connection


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


def free_connections(game_map: Map, state: PlayerState) -> list[Connection]:
    owned = set(state.acquired).union(*state.others)
    return [connection for connection in game_map.connections if connection not in owned]


def is_owned(state: PlayerState, connection: Connection) -> bool:
    return connection in state.acquired or any(connection in owned for owned in state.others)


def _pick(config: GameConfig, game: Game, returned: Sequence[Destination] | Action) -> SetUp:
    if isinstance(returned, Connection | str):
        raise IllegalMove("", PICK_RULE)
    kept = tuple([each for each in offered_destinations(config, game) if each not in returned])
    if (len(kept), len(returned)) != (KEPT_DESTINATIONS, RETURNED_DESTINATIONS):
        raise IllegalMove("; ".join(f"{first} – {second}" for first, second in returned), PICK_RULE)
    return SetUp(game.seats[0].name, RAILS, next_cards(config, game, OPENING_CARDS), kept)


def _take_turn(config: GameConfig, game: Game, action: Answer) -> Drew | Passed | Acquired:
    name = game.seats[0].name
    if action == MORE_CARDS:
        cards = next_cards(config, game, DRAWN_CARDS)
        return Drew(name, cards) if len(cards) == DRAWN_CARDS else Passed(name)
    if not isinstance(action, Connection):
        raise IllegalMove("", TURN_RULE)
    if rule := objection(config.connections, player_state(game, name), action):
        first, second, length, colour = action
        raise IllegalMove(f"{first} – {second}, {colour}, length {length}", rule)
    return Acquired(name, action)


def _ending(game: Game) -> Ending | None:
    """Why the game is over, or None while it goes on."""
    if not game.seats:
        return "nobody left"
    if game.turns_left == 0:
        return "out of rails"
    if game.idle_turns >= len(game.seats):
        return "stalemate"
    return None


def _has_run_low(game: Game) -> bool:
    """Whoever has just moved sits last."""
    return game.turns_left is None and bool(game.seats) and game.seats[-1].rails < LOW_RAILS


def _last_round(game: Game, rules: RuleSet) -> LastRound:
    *others, low = names = tuple(seat.name for seat in game.seats)
    # The course's program is one seat off: it skips the next player, and the low one moves again.
    return LastRound(low, names[1:] if rules == "course-reference" else tuple(others))
