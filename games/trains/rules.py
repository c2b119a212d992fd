"""The rules, as pure functions. The caller owns the loop, so a game can wait for anyone:

while question := pending(game):
    events, game = step(config, game, answer_to(question))
"""

from collections.abc import Container, Iterator, Sequence
from itertools import chain, filterfalse, islice
from operator import attrgetter
from typing import Literal, NamedTuple

from games.trains import scoring
from games.trains.cards import Cards
from games.trains.events import (
    Acquired,
    Drew,
    Ejected,
    Ended,
    Event,
    Fault,
    LastRound,
    Passed,
    Ranked,
    Resigned,
    SetUp,
)
from games.trains.map import Connection, Destination, Map, make
from games.trains.player import MORE_CARDS, Action, Failure, PlayerState
from games.trains.state import Game, Phase, apply, replay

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

# The destinations handed back, an action, or the ejection of a player who failed to give either.
# Anyone who is still in may also resign.
Answer = Sequence[Destination] | Action | Ejected | Resigned
_LEAVING = Ejected, Resigned

Step = tuple[tuple[Event, ...], Game]  # what happened, and the state after it

_CALLS: dict[Phase, Literal["pick", "play"]] = {"set-up": "pick", "turns": "play"}
_acquired_by = attrgetter("acquired")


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


class IllegalMove(Failure):
    """A well-formed answer that the rules forbid."""

    kind = "illegal move"


def destinations_needed(players: int) -> int:
    """How many destinations a map must have for the largest table that these players fill."""
    return RETURNED_DESTINATIONS + KEPT_DESTINATIONS * min(players, TABLE_SIZE)


def pending(game: Game) -> Question | None:
    """Who is asked what, or None once nobody has anything left to decide."""
    if game.seats and (call := _CALLS.get(game.phase)):
        return make(Question, (game.seats[0].name, call))
    return None


def step(config: GameConfig, game: Game, answer: Answer) -> Step:
    """From the answer to the pending question up to the next. Raises IllegalMove."""
    event: Event
    phase = game.phase
    if phase not in _CALLS:
        raise IllegalMove(Fault("game over"))
    if phase == "turns" and answer == MORE_CARDS:
        event = _draw(config, game)
        if game.turns_left is None and isinstance(event, Drew):
            return (event,), apply(game, event)  # Most turns are like this, and nothing follows.
    elif isinstance(answer, _LEAVING):
        event = answer
    else:
        event = _acquire(config, game, answer) if phase == "turns" else _pick(config, game, answer)
    return complete(config, apply(game, event), (event,))


def complete(config: GameConfig, game: Game, events: tuple[Event, ...] = ()) -> Step:
    """Adds the events that follow with nobody asked, as a log needs that stops within a step."""
    while following := _consequences(config, game):
        events, game = events + following, replay(following, game)
    return events, game


def _consequences(config: GameConfig, game: Game) -> tuple[Event, ...]:
    seats, _, _, idle_turns, turns_left, phase, players, scores = game
    if phase == "turns":
        if not seats:
            return (Ended("nobody left"),)
        if turns_left is None and seats[-1].rails < LOW_RAILS:  # Whoever has just moved sits last.
            return (_last_round(game, config.rules),)
        if turns_left == 0:
            return (Ended("out of rails"),)
        if idle_turns >= len(seats):
            return (Ended("stalemate"),)
    elif phase == "scoring":
        if len(scores) >= len(seats):
            return (ranking(game),)
        oldest_first = [seat for name in players if (seat := game.seat(name))]
        return tuple(scoring.score(oldest_first)[len(scores) :])
    return ()


def ranking(game: Game) -> Ranked:
    """Whoever has gone out since the scoring is left out, and nobody moves up."""
    still_in = {seat.name for seat in game.seats}
    ranks = scoring.rank(game.scores)
    return Ranked(tuple(tuple(sorted(still_in.intersection(rank))) for rank in ranks))


def next_cards(config: GameConfig, game: Game, count: int) -> Cards:
    deck = config.deck
    dealt = len(deck) - game.cards_left
    return deck[dealt : dealt + count]


def offered_destinations(config: GameConfig, game: Game) -> tuple[Destination, ...]:
    taken = {destination for seat in game.seats for destination in seat.destinations}
    left = filterfalse(taken.__contains__, config.destinations)
    return tuple(islice(left, OFFERED_DESTINATIONS))


def player_state(game: Game, name: str) -> PlayerState:
    """What a player who is still in may know."""
    seats = game.seats
    if seats[0].name != name:  # Its seat goes first, and the rest keep their order.
        seats = tuple(sorted(seats, key=lambda seat: seat.name != name))
    _, destinations, rails, cards, acquired = seats[0]
    others = (*map(_acquired_by, seats[1:]),)
    return make(PlayerState, (destinations, rails, cards, acquired, others))


def legal_actions(game_map: Map, state: PlayerState) -> list[Action]:
    """The connections that the player may acquire, in order, and then MORE_CARDS."""
    return [*legal_connections(game_map, state), MORE_CARDS]


def legal_connections(game_map: Map, state: PlayerState) -> Iterator[Connection]:
    """The connections with no `objection`. Calling that for each would be far too slow."""
    _, rails, (blue, green, red, white), _, _ = state
    least = MIN_CONNECTION_LENGTH
    if blue >= least or green >= least or red >= least or white >= least:
        held = {"blue": blue, "green": green, "red": red, "white": white}
        for connection in _free(game_map, state):
            if held[connection.colour] >= connection.length <= rails:
                yield connection


def objection(
    on_map: Container[Connection], state: PlayerState, connection: Connection
) -> str | None:
    """The rule that acquiring the connection would break, or None if it is legal."""
    from games.trains.wording import rule_broken  # Only bots ask, and commands must start quickly.

    fault = fault_in(on_map, state, connection)
    return rule_broken(fault) if fault else None


def fault_in(
    on_map: Container[Connection], state: PlayerState, connection: Connection
) -> Fault | None:
    if connection not in on_map:
        return Fault("not on the map", connection=connection)
    if is_owned(state, connection):
        return Fault("owned", connection=connection)
    if state.rails < connection.length:
        return Fault("too few rails", connection=connection, number=state.rails)
    if (held := state.cards.of(connection.colour)) < connection.length:
        return Fault("too few cards", connection=connection, number=held)
    return None


def free_connections(game_map: Map, state: PlayerState) -> list[Connection]:
    return list(_free(game_map, state))


def is_owned(state: PlayerState, connection: Connection) -> bool:
    return connection in chain(state.acquired, *state.others)


def _free(game_map: Map, state: PlayerState) -> Iterator[Connection]:
    owned = set(state.acquired).union(*state.others)
    return filterfalse(owned.__contains__, game_map.connections)


def _pick(config: GameConfig, game: Game, returned: Sequence[Destination] | Action) -> SetUp:
    if isinstance(returned, Connection | str):
        raise IllegalMove(Fault("not offered"))
    kept = tuple([each for each in offered_destinations(config, game) if each not in returned])
    if (len(kept), len(returned)) != (KEPT_DESTINATIONS, RETURNED_DESTINATIONS):
        raise IllegalMove(Fault("not offered", "; ".join(f"{a} – {b}" for a, b in returned)))
    return SetUp(game.seats[0].name, RAILS, next_cards(config, game, OPENING_CARDS), kept)


def _draw(config: GameConfig, game: Game) -> Drew | Passed:
    name, cards = game.seats[0].name, next_cards(config, game, DRAWN_CARDS)
    return make(Drew, (name, cards)) if len(cards) == DRAWN_CARDS else Passed(name)


def _acquire(config: GameConfig, game: Game, action: Answer) -> Acquired:
    name = game.seats[0].name
    if not isinstance(action, Connection):
        raise IllegalMove(Fault("no action"))
    if fault := fault_in(config.connections, player_state(game, name), action):
        raise IllegalMove(fault)
    return make(Acquired, (name, action))


def _last_round(game: Game, rules: RuleSet) -> LastRound:
    *others, low = names = tuple(seat.name for seat in game.seats)
    # The course's program is one seat off: it skips the next player, and the low one moves again.
    return LastRound(low, names[1:] if rules == "course-reference" else tuple(others))
